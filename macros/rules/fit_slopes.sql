{#- The slope test. For each pattern, fit by Newton's method

        logit P(positive) = intercept + multiplier * (the word's log-odds elsewhere)

    over the clues in `matches`, with the priors intercept ~ N(0, 1) and that of slope_precision.
    Gives CTEs, of which the first is `pattern_words` and the last `slopes`. -#}
{% macro fit_slopes(matches, priors) -%}
    {#- However often one word is seen in a pattern, it counts as no more than this many uses. #}
    {%- set most_uses = 30 %}
    pattern_words as (
        select
            pattern_key,
            term_code,
            sum(case when is_positive then count_weight else 0 end) as positive,
            sum(case when is_positive then 0 else count_weight end) as negative,
            count(*) as uses,
            1 / (1 + count(*) / {{ most_uses }}) as damping
        from {{ matches }}
        group by pattern_key, term_code
        qualify count(*) over (partition by pattern_key) >= {{ var('polarity_rule_min_words') }}
    ),

    cells as (
        select
            pattern_words.pattern_key,
            pattern_words.damping * pattern_words.positive as positive,
            pattern_words.damping * (pattern_words.positive + pattern_words.negative) as total,
            {{ log_odds(
                'greatest(' ~ priors ~ '.positive_count - pattern_words.positive, 0)',
                'greatest(' ~ priors ~ '.negative_count - pattern_words.negative, 0)',
                priors ~ '.expected_log_odds'
            ) }} as x
        from pattern_words
        inner join {{ priors }} on pattern_words.term_code = {{ priors }}.term_code
    ),

    {#- The first step starts from a = m = 0, where the curvature is greatest and no step overshoots. #}
    {%- for step in range(4) %}
        newton_{{ step + 1 }} as (
            select
                pattern_key,
                a + (mm * ga - am * gm) / (aa * mm - am * am) as a,
                m + (aa * gm - am * ga) / (aa * mm - am * am) as m,
                aa / (aa * mm - am * am) as variance
            from (
                select
                    pattern_key, a, m,
                    sum(positive - total * p) - a as ga,
                    sum((positive - total * p) * x) - {{ slope_precision() }} * (m - 1) as gm,
                    sum(total * p * (1 - p)) + 1 as aa,
                    sum(total * p * (1 - p) * x) as am,
                    sum(total * p * (1 - p) * x * x) + {{ slope_precision() }} as mm
                from (
                    {%- if loop.first %}
                        select *, 0e0 as a, 0e0 as m, 5e-1 as p from cells
                    {%- else %}
                        select cells.*, earlier.a, earlier.m, {{ probability('earlier.a + earlier.m * cells.x') }} as p
                        from cells
                        inner join newton_{{ step }} as earlier on cells.pattern_key = earlier.pattern_key
                    {%- endif %}
                ) as predicted
                group by pattern_key, a, m
            ) as derivatives
        ),
    {%- endfor %}

    slopes as (
        select
            pattern_key,
            {{ rounded('a') }} as intercept,
            {{ rounded('m') }} as multiplier,
            {{ rounded('sqrt(variance)') }} as standard_error
        from newton_4
    )
{%- endmacro %}

{#- The log-odds of two counts, after two more reviews that split as the expected log-odds do. -#}
{% macro log_odds(positive, negative, expected='0') -%}
    ln(
        ({{ positive }} + 2 * {{ probability(expected) }})
        / ({{ negative }} + 2 * {{ probability('-(' ~ expected ~ ')') }})
    )
{%- endmacro %}

{#- Wald's z for such log-odds. -#}
{% macro log_odds_z(estimate, positive, negative) -%}
    {{ estimate }} / sqrt(1 / ({{ positive }} + 1) + 1 / ({{ negative }} + 1))
{%- endmacro %}

{#- The features at each token of some texts: its word, plain or negated, and the pair that it ends.
    Learning and scoring both take them from here. `texts` has review_key, terms and breaks, and any
    `columns` that are to be kept. Its keys all meet `condition`, which spares reading the others' shifts.

    Like a word, a pair that is wholly negated has the negative code: the "go wrong" of "can't go
    wrong". One with a single reversed word stands only if its other word is the rule's own: "not
    good" does, but not the "good food" of "not good food". -#}
{% macro occurrences(texts, condition, columns=[]) -%}
    select
        {%- for column in columns %}
            positions.{{ column }},
        {%- endfor %}
        positions.review_key,
        positions.position,
        positions.code as term_code,
        positions.length,
        positions.scale,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        case
            when {{ element('positions.breaks', 'positions.position') }} = 0
                then nullif(coalesce(shifted.phrase_sign, 1), 0)
                    * ({{ phrase_code(element('positions.terms', 'positions.position - 1'), 'positions.code') }})
        end as phrase_code
    from (
        select
            {%- for column in columns %}
                {{ column }},
            {%- endfor %}
            review_key,
            terms,
            breaks,
            length,
            scale,
            {{ unnest_positions('terms') }}
        from (
            select *, {{ item_count('terms') }} as length, {{ length_scale(item_count('terms')) }} as scale
            from {{ texts }}
        ) as measured
        {{ row_estimate() }}
    ) as positions
    left join (
        select
            shifts.review_key,
            shifts.position + steps.n as position,
            max(case when steps.n = 0 then shifts.rule_key end) as rule_key,
            bool_or(steps.n = 0 and rules.action = 'negates') as is_negated,
            max(case when steps.n = 0 and rules.action != 'negates' then rules.multiplier end) as multiplier,
            case
                when count_if(rules.action = 'negates') = 2 then -1
                when bool_and(
                    rules.action = 'scales'
                    or rules.action = 'negates' and case steps.n when 0 then rules.n3 else rules.n4 end is not null
                ) then 1
                else 0
            end as phrase_sign
        from {{ ref('polarity_rules', 'shifts') }} as shifts
        inner join {{ ref('polarity_rules', 'coded_rules') }} as rules on shifts.rule_key = rules.rule_key
        cross join {{ numbers('steps', 0, 1) }}
        where {{ condition }} and (steps.n = 0 or rules.action != 'scales')
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on positions.review_key = shifted.review_key and positions.position = shifted.position
{%- endmacro %}

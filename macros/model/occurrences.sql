{#- The features at each token of some texts: its word, plain or negated, and the pair that it ends.
    Learning and scoring both take them from here. `texts` has the columns of stg_tokens, and any
    `columns` that are to be kept. Its keys all meet `condition`, which spares reading the others' shifts.

    Like a word, a pair that is wholly negated has the negative code: the "go wrong" of "can't go
    wrong". One with a single reversed word stands only if its other word is the rule's own: "not
    good" does, but not the "good food" of "not good food". One that does not has the code 0 or none. -#}
{% macro occurrences(texts, condition, columns=[]) -%}
    select
        pairs.*,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        coalesce(shifted.phrase_sign, 1) * pairs.pair_code as phrase_code
    from (
        select
            {%- for column in columns %}
                {{ column }},
            {%- endfor %}
            review_key,
            position,
            code as term_code,
            {{ element('clause_lengths', 'position') }} as clause_length,
            case
                when {{ element('breaks', 'position') }} = 0
                    then {{ phrase_code(element('terms', 'position - 1'), 'code') }}
            end as pair_code
        from (
            select texts.*, {{ unnest_positions('terms') }}
            from {{ texts }} as texts
            {{ row_estimate() }}
        ) as positions
    ) as pairs
    left join (
        select
            shifts.review_key,
            shifts.position + steps.n as position,
            max(case when steps.n = 0 then shifts.rule_key end) as rule_key,
            bool_or(steps.n = 0 and rules.is_negating) as is_negated,
            max(case when steps.n = 0 then rules.multiplier end) as multiplier,
            case
                when count_if(rules.is_negating) = 2 then -1
                when bool_and(rules.is_scaling or rules.is_negating and (rules.mask & (8 >> steps.n)) != 0) then 1
                else 0
            end as phrase_sign
        from {{ ref('polarity_rules', 'shifts') }} as shifts
        inner join {{ ref('polarity_rules', 'coded_rules') }} as rules on {{ dense('shifts.rule_key') }} = rules.rule_key
        cross join {{ numbers('steps', 0, 1) }}
        where {{ condition }} and (steps.n = 0 or not rules.is_scaling)
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on pairs.review_key = shifted.review_key and pairs.position = shifted.position
{%- endmacro %}

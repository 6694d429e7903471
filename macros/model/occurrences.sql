{#- Each token of some texts, with the rule that fired on it and the pair of words that it ends.
    Learning and scoring both take them from here. `texts` has the columns of stg_tokens, and any
    `columns` that are to be kept. Its keys all meet `condition`, which spares reading the others' shifts.

    A pair is negated when both its words are: the "go wrong" of "can't go wrong". With one word
    reversed, it stands only if the other is the rule's own: "not good" does, but not the "good food" of
    "not good food". Where no pair stands, first_code is null. -#}
{% macro occurrences(texts, condition, columns=[]) -%}
    select
        {%- for column in columns %}
            positions.{{ column }},
        {%- endfor %}
        positions.review_key,
        positions.position,
        positions.code as term_code,
        {{ element('positions.clause_lengths', 'positions.position') }} as clause_length,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        case
            when {{ element('positions.breaks', 'positions.position') }} = 0 and shifted.is_pair_broken is not true
                then {{ element('positions.terms', 'positions.position - 1') }}
        end as first_code,
        coalesce(shifted.is_pair_negated, false) as is_pair_negated
    from ({{ token_positions(texts) }}) as positions
    -- A shift bears on its own token, at step 0, and on the pair that the next token ends.
    left join (
        select
            shifts.review_key,
            shifts.position + steps.n as position,
            max(case when steps.n = 0 then shifts.rule_key end) as rule_key,
            bool_or(steps.n = 0 and rules.action = 'negates') as is_negated,
            max(case when steps.n = 0 then rules.multiplier end) as multiplier,
            count_if(rules.action = 'negates') = 2 as is_pair_negated,
            count_if(rules.action = 'negates') < 2 and not bool_and(
                rules.action = 'scales'
                or rules.action = 'negates' and case when steps.n = 0 then rules.c3 else rules.c4 end > 0
            ) as is_pair_broken
        from {{ ref('polarity_rules', 'shifts') }} as shifts
        inner join {{ ref('polarity_rules', 'coded_rules') }} as rules on shifts.rule_key = rules.rule_key
        cross join {{ numbers('steps', 0, 1) }}
        where {{ condition }} and (steps.n = 0 or rules.action != 'scales')
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on positions.review_key = shifted.review_key and positions.position = shifted.position
{%- endmacro %}

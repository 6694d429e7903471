-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_rules example_texts features fit_examples shifts
-- The regression's matrix, as rows. A feature that a text has twice has two.
with examples as (
    select * from example_texts
    where not is_held_out
)
        select
            occurrences.example_key,
            features.feature_key,
            cast(1 / sqrt(
        (occurrences.length + 10)
            * (1 + 0.2 * cast(occurrences.clause_length as double)) / (1 + 0.2 * 8)
    ) * occurrences.multiplier as float) as value
        from (select
        pairs.*,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        coalesce(shifted.phrase_sign, 1) * pairs.pair_code as phrase_code
    from (
        select
                example_key,
                fit,
                length,
            review_key,
            position,
            code as term_code,
            clause_lengths[position] as clause_length,
            case
                when breaks[position] = 0
                    then cast(terms[position - 1] as bigint) * 2147483648 + code
            end as pair_code
        from (
            select texts.*, unnest(terms) as code, cast(generate_subscripts(terms, 1) as int) as position
            from examples as texts
            cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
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
        from shifts as shifts
        inner join coded_rules as rules on abs(shifts.rule_key) = rules.rule_key
        cross join (values (0), (1)) as steps (n)
        where review_key in (
        select fitted.review_key from fit_examples as fitted
        where true
    ) and (steps.n = 0 or not rules.is_scaling)
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on pairs.review_key = shifted.review_key and pairs.position = shifted.position) as occurrences
        inner join (
            select * from features
            where word_class != 'phrase'
        ) as features on 2 * case when occurrences.is_negated then -occurrences.term_code else occurrences.term_code end + occurrences.fit = 2 * features.feature_code + cast(features.is_rehearsal as int)
        union all
        select
            occurrences.example_key,
            features.feature_key,
            cast(1 / sqrt(
        (occurrences.length + 10)
            * (1 + 0.2 * cast(occurrences.clause_length as double)) / (1 + 0.2 * 8)
    ) as float) as value
        from (select
        pairs.*,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        coalesce(shifted.phrase_sign, 1) * pairs.pair_code as phrase_code
    from (
        select
                example_key,
                fit,
                length,
            review_key,
            position,
            code as term_code,
            clause_lengths[position] as clause_length,
            case
                when breaks[position] = 0
                    then cast(terms[position - 1] as bigint) * 2147483648 + code
            end as pair_code
        from (
            select texts.*, unnest(terms) as code, cast(generate_subscripts(terms, 1) as int) as position
            from examples as texts
            cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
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
        from shifts as shifts
        inner join coded_rules as rules on abs(shifts.rule_key) = rules.rule_key
        cross join (values (0), (1)) as steps (n)
        where review_key in (
        select fitted.review_key from fit_examples as fitted
        where true
    ) and (steps.n = 0 or not rules.is_scaling)
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on pairs.review_key = shifted.review_key and pairs.position = shifted.position) as occurrences
        inner join (
            select * from features
            where word_class = 'phrase'
        ) as features on 2 * occurrences.phrase_code + occurrences.fit = 2 * features.feature_code + cast(features.is_rehearsal as int)

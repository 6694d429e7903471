-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_rules example_texts features fit_examples shifts
-- The regression's matrix, as rows. A feature that a text has twice has two.
with examples as (
    select * from example_texts
    where not is_held_out
)
        select
            occurrences.example_key,
            features.feature_key,
            cast(occurrences.scale * occurrences.multiplier as float) as value
        from (select
            positions.example_key,
            positions.fit,
        positions.review_key,
        positions.position,
        positions.code as term_code,
        positions.length,
        positions.scale,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        case
            when positions.breaks[greatest(positions.position, 0)] = 0
                then nullif(coalesce(shifted.phrase_sign, 1), 0)
                    * (cast(positions.terms[greatest(positions.position - 1, 0)] as bigint) * 2147483648 + positions.code)
        end as phrase_code
    from (
        select
                example_key,
                fit,
            review_key,
            terms,
            breaks,
            length,
            scale,
            unnest(terms) as code, cast(generate_subscripts(terms, 1) as int) as position
        from (
            select *, cast(len(terms) as int) as length, 1 / sqrt(cast(len(terms) as int) + 10) as scale
            from examples
        ) as measured
        cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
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
        from shifts as shifts
        inner join coded_rules as rules on shifts.rule_key = rules.rule_key
        cross join (values (0), (1)) as steps (n)
        where review_key in (
        select fitted.review_key from fit_examples as fitted
        where true
    ) and (steps.n = 0 or rules.action != 'scales')
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on positions.review_key = shifted.review_key and positions.position = shifted.position) as occurrences
        inner join (
            select * from features
            where word_class != 'phrase'
        ) as features on 2 * case when occurrences.is_negated then -occurrences.term_code else occurrences.term_code end + occurrences.fit = 2 * features.feature_code + cast(features.is_rehearsal as int)
        union all
        select
            occurrences.example_key,
            features.feature_key,
            cast(occurrences.scale as float) as value
        from (select
            positions.example_key,
            positions.fit,
        positions.review_key,
        positions.position,
        positions.code as term_code,
        positions.length,
        positions.scale,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        case
            when positions.breaks[greatest(positions.position, 0)] = 0
                then nullif(coalesce(shifted.phrase_sign, 1), 0)
                    * (cast(positions.terms[greatest(positions.position - 1, 0)] as bigint) * 2147483648 + positions.code)
        end as phrase_code
    from (
        select
                example_key,
                fit,
            review_key,
            terms,
            breaks,
            length,
            scale,
            unnest(terms) as code, cast(generate_subscripts(terms, 1) as int) as position
        from (
            select *, cast(len(terms) as int) as length, 1 / sqrt(cast(len(terms) as int) + 10) as scale
            from examples
        ) as measured
        cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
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
        from shifts as shifts
        inner join coded_rules as rules on shifts.rule_key = rules.rule_key
        cross join (values (0), (1)) as steps (n)
        where review_key in (
        select fitted.review_key from fit_examples as fitted
        where true
    ) and (steps.n = 0 or rules.action != 'scales')
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on positions.review_key = shifted.review_key and positions.position = shifted.position) as occurrences
        inner join (
            select * from features
            where word_class = 'phrase'
        ) as features on 2 * occurrences.phrase_code + occurrences.fit = 2 * features.feature_code + cast(features.is_rehearsal as int)

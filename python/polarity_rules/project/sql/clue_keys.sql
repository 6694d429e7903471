-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_phrases coded_rules coded_words shifts stg_tokens
-- The tokens that add to their review's score, as a word or as the end of a phrase. This is the
-- largest table, so it holds only keys, and `clues` works out what each adds.
with tokens as (
    select * from stg_tokens
    where true
),
occurrences as (
    select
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
            review_key,
            terms,
            breaks,
            length,
            scale,
            unnest(terms) as code, cast(generate_subscripts(terms, 1) as int) as position
        from (
            select *, cast(len(terms) as int) as length, 1 / sqrt(cast(len(terms) as int) + 10) as scale
            from tokens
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
        where true and (steps.n = 0 or rules.action != 'scales')
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on positions.review_key = shifted.review_key and positions.position = shifted.position
),
words as (
    select * from coded_words
),
phrases as (
    select * from coded_phrases
)
select
    occurrences.review_key,
    occurrences.position,
    occurrences.term_code,
    coalesce(phrases.phrase_key, 0) as phrase_key,
    occurrences.rule_key,
    occurrences.is_negated,
    occurrences.length
from occurrences
inner join words on occurrences.term_code = words.term_code
left join phrases on occurrences.phrase_code = phrases.phrase_code
where
    abs(case when occurrences.is_negated then words.negated_weight else words.weight end)
    + coalesce(abs(phrases.weight), 0)
    >= least(0.015 / occurrences.scale, 0.25)

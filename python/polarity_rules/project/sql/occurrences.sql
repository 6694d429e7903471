-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_rules shifts stg_tokens
-- The features at each token: its word, plain or negated, and the pair that it ends. Learning and
-- scoring both read them here.
with tokens as (
    select * from stg_tokens
),
rules as (
    select * from coded_rules
),
-- A pair that ends in a reversed word stands only if it starts with the rule's own word: "not good"
-- does, but not the "very good" of "not very good".
shifts as (
    select
        shifts.review_key,
        shifts.position,
        shifts.rule_key,
        rules.action = 'negates' as is_negated,
        case when rules.action = 'negates' then 1 else rules.multiplier end as multiplier,
        rules.action = 'scales' or rules.action = 'negates' and rules.n3 is not null as keeps_phrase
    from shifts as shifts
    inner join rules on shifts.rule_key = rules.rule_key
),
positions as (
    select
        review_key,
        terms,
        breaks,
        1 / sqrt(cast(len(terms) as int) + 10) as scale,
        unnest(terms) as code, cast(generate_subscripts(terms, 1) as int) as position
    from tokens
    cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
)
select
    positions.review_key,
    positions.position,
    positions.code as term_code,
    positions.scale,
    shifts.rule_key,
    coalesce(shifts.is_negated, false) as is_negated,
    coalesce(shifts.multiplier, 1) as multiplier,
    case
        when positions.breaks[greatest(positions.position, 0)] = 0 and coalesce(shifts.keeps_phrase, true)
            then cast(positions.terms[greatest(positions.position - 1, 0)] as bigint) * 2147483648 + positions.code
    end as phrase_code
from positions
left join shifts on positions.review_key = shifts.review_key and positions.position = shifts.position

-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_phrases coded_rules coded_words shifts stg_tokens
-- The tokens that add to their review's score, as a word or as the end of a phrase. This is the
-- largest table, so it holds only keys, and `clues` works out what each adds.
with tokens as (
    select
        *,
        cast(len(terms) as int) as length,
        least(0.015 / (1 / sqrt(
        (cast(len(terms) as int) + 10)
    )), 0.25)
            as least_weight
    from stg_tokens
    where true
),
occurrences as (
    select
        pairs.*,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        coalesce(shifted.phrase_sign, 1) * pairs.pair_code as phrase_code
    from (
        select
                length,
                least_weight,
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
            from tokens as texts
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
        where true and (steps.n = 0 or not rules.is_scaling)
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on pairs.review_key = shifted.review_key and pairs.position = shifted.position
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
    -- A phrase implies the word that ends it, and one column for both takes a quarter off the table.
    coalesce(-phrases.phrase_key, occurrences.term_code) as word_or_phrase,
    occurrences.rule_key,
    occurrences.is_negated,
    occurrences.length,
    occurrences.clause_length
from occurrences
inner join words on abs(occurrences.term_code) = words.term_code
left join phrases on occurrences.phrase_code = phrases.phrase_code
where
    abs(case when occurrences.is_negated then words.negated_weight else words.weight end)
    + coalesce(abs(phrases.weight), 0) >= occurrences.least_weight

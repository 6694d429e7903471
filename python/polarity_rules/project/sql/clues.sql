-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_phrases coded_rules coded_words shifts stg_tokens
-- What each token adds to its review's score, as a word and as the end of a phrase:
--   weight * the rule's multiplier / sqrt(the review's length + 10).
-- Decimals add up the same in any order.
with tokens as (
    select * from stg_tokens
    where true
),
occurrences as (
    select
        positions.review_key,
        positions.position,
        positions.code as term_code,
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
            scale,
            unnest(terms) as code, cast(generate_subscripts(terms, 1) as int) as position
        from (select *, 1 / sqrt(cast(len(terms) as int) + 10) as scale from tokens) as measured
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
        where steps.n = 0 or rules.action != 'scales'
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on positions.review_key = shifted.review_key and positions.position = shifted.position
),
words as (
    select * from coded_words
),
phrases as (
    select * from coded_phrases
),
weighed as (
    select
        occurrences.review_key,
        occurrences.position,
        words.word_key,
        phrases.phrase_key,
        occurrences.rule_key,
        occurrences.is_negated,
        occurrences.scale,
        occurrences.multiplier,
        case when occurrences.is_negated then words.negated_weight else words.weight end as word_weight,
        coalesce(phrases.weight, 0) as phrase_weight,
        case when occurrences.is_negated then words.negated_opinion_weight else words.opinion_weight end
            as opinion_weight
    from occurrences
    inner join words on occurrences.term_code = words.term_code
    left join phrases on occurrences.phrase_code = phrases.phrase_code
),
-- A softened opinion is still one: "great, but" is real praise.
judged as (
    select
        *,
        abs(word_weight + phrase_weight) as size,
        word_weight * multiplier as shifted_weight
    from weighed
    where abs(word_weight) + abs(phrase_weight) >= least(0.015 / scale, 0.25)
)
select
    review_key,
    position,
    word_key,
    phrase_key,
    rule_key,
    is_negated,
    size >= opinion_weight as is_opinion,
    -- In whole numbers, which take three bits on disk.
    cast(floor(least(size, 7) + 0.5) as int) as strength,
    cast(shifted_weight * scale as decimal(9, 4)) as word_contribution,
    cast(phrase_weight * scale as decimal(9, 4)) as phrase_contribution
from judged

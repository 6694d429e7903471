-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_rules example_texts fit_examples shifts
-- Each feature's smoothed log-odds between the classes, if enough different texts have it.
with examples as (
    select
        *,
        -- Each text sets one of 61 bits. That never overcounts, and is far quicker than count(distinct).
        cast(1 as bigint) << cast(text_key % 61 as int) as text_bit,
        case when is_positive then count_weight else 0 end as positive,
        case when is_positive then 0 else count_weight end as negative
    from example_texts
    where not is_held_out
),
occurrences as (
    select
            positions.fit,
            positions.text_bit,
            positions.positive,
            positions.negative,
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
                fit,
                text_bit,
                positive,
                negative,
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
    ) as shifted on positions.review_key = shifted.review_key and positions.position = shifted.position
),
-- A pair implies its second word, so one pass over the tokens counts both.
combinations as (
    select
        occurrences.fit,
        case when occurrences.is_negated then -occurrences.term_code else occurrences.term_code end as word_code,
        occurrences.phrase_code,
        count(*) as support,
        sum(occurrences.positive) as positive,
        sum(occurrences.negative) as negative,
        bit_or(occurrences.text_bit) as text_bits
    from occurrences
    group by all
),
both_kinds as (
    select
        combinations.*,
        case when kinds.n = 1 then combinations.word_code else combinations.phrase_code end as feature_code
    from combinations
    cross join (values (1), (2)) as kinds (n)
),
counts as (
    select
        fit = 1 as is_rehearsal,
        feature_code,
        cast(sum(support) as bigint) as support,
        round(cast(sum(positive) as double), 4) as positive_count,
        round(cast(sum(negative) as double), 4) as negative_count
    from both_kinds
    where feature_code is not null
    group by fit, feature_code
    having bit_count(bit_or(text_bits)) >= 3
),
estimated as (
    select
        *,
        round(cast(ln(
        (positive_count + 2 * (1 / (1 + exp(-(0)))))
        / (negative_count + 2 * (1 / (1 + exp(-(-(0))))))
    ) as double), 4) as log_odds
    from counts
)
select
    is_rehearsal,
    feature_code,
    support,
    log_odds,
    round(cast(log_odds / sqrt(1 / (positive_count + 1) + 1 / (negative_count + 1)) as double), 4) as z
from estimated

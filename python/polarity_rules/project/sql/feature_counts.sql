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
        pairs.*,
        shifted.rule_key,
        coalesce(shifted.is_negated, false) as is_negated,
        coalesce(shifted.multiplier, 1) as multiplier,
        coalesce(shifted.phrase_sign, 1) * pairs.pair_code as phrase_code
    from (
        select
                fit,
                text_bit,
                positive,
                negative,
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
    ) as shifted on pairs.review_key = shifted.review_key and pairs.position = shifted.position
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
    where feature_code != 0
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

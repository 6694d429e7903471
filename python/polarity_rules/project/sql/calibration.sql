-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_rules example_texts features fit_examples fitted_weights shifts
-- The slope k in probability = logistic(k * asinh(score)) that has the least log loss on the texts
-- that the rehearsal held out. A normal prior keeps it near its usual value when they are few.
-- Texts with no known word and no rule may lean one way, as app reviews in other languages do. If
-- they clearly do, unknown_score is the score that has their odds.
with examples as (
    select * from example_texts
    where is_held_out and is_positive is not null
),
matrix as (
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
        where is_held_out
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
        where is_held_out
    ) and (steps.n = 0 or not rules.is_scaling)
        group by shifts.review_key, shifts.position + steps.n
    ) as shifted on pairs.review_key = shifted.review_key and pairs.position = shifted.position) as occurrences
        inner join (
            select * from features
            where word_class = 'phrase'
        ) as features on 2 * occurrences.phrase_code + occurrences.fit = 2 * features.feature_code + cast(features.is_rehearsal as int)
),
weights as (
    select * from fitted_weights
),
sums as (
    select
        matrix.example_key,
        sum(matrix.value * weights.weight) as score
    from matrix
    inner join weights on matrix.feature_key = weights.feature_key
    group by matrix.example_key
),
shifts as (
    select * from shifts
),
scores as (
    select
        examples.review_key,
        examples.is_positive,
        examples.sample_weight,
        sums.score
    from examples
    left join sums on examples.example_key = sums.example_key
),
unknown_counts as (
    select
        coalesce(sum(case when is_positive then sample_weight end), 0) as positive,
        coalesce(sum(case when not is_positive then sample_weight end), 0) as negative
    from scores
    where score is null and review_key not in (select shifts.review_key from shifts)
),
unknown_odds as (
    select
        *,
        ln(
        (positive + 2 * (1 / (1 + exp(-(0)))))
        / (negative + 2 * (1 / (1 + exp(-(-(0))))))
    ) as log_odds
    from unknown_counts
),
slopes as (
    select n / 20 as slope from (values (10), (11), (12), (13), (14), (15), (16), (17), (18), (19), (20), (21), (22), (23), (24), (25), (26), (27), (28), (29), (30), (31), (32), (33), (34), (35), (36), (37), (38), (39), (40), (41), (42), (43), (44), (45), (46), (47), (48), (49), (50), (51), (52), (53), (54), (55), (56), (57), (58), (59), (60), (61), (62), (63), (64), (65), (66), (67), (68), (69), (70), (71), (72), (73), (74), (75), (76), (77), (78), (79), (80), (81), (82), (83), (84), (85), (86), (87), (88), (89), (90), (91), (92), (93), (94), (95), (96), (97), (98), (99), (100)) as steps (n)
),
losses as (
    select
        slopes.slope,
        power((slopes.slope - 2.2) / 0.7, 2) / 2 - coalesce(sum(
            scores.sample_weight * ln((1 / (1 + exp(-(slopes.slope * asinh(case when scores.is_positive then scores.score else -scores.score end))))))
        ), 0) as loss
    from slopes
    left join scores on true
    group by slopes.slope
)
select
    best.slope,
    case
        when abs(log_odds / sqrt(1 / (positive + 1) + 1 / (negative + 1))) > 3
            then floor(100 * sinh(unknown_odds.log_odds / best.slope) + 0.5) / 100
        else 0
    end as unknown_score
from (select cast(min_by(slope, loss) as double) as slope from losses) as best
cross join unknown_odds

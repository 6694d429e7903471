-- Compiled by dbt: edit the model, then run `make sql`. Reads: pattern_matches significant_patterns word_priors
-- The slope test again, with each clue given only to the surest pattern that matches it. That is the
-- end of `do _ *`, whose slope was that of "do not".
with patterns as (
    select * from significant_patterns
),
priors as (
    select * from word_priors
),
-- With no word list a negator is a clue too, and the words that it negates would seem to act on it.
surest as (
    select * from pattern_matches
    where
        is_surest and term_code not in (
            select patterns.c1 + patterns.c2 + patterns.c3 + patterns.c4 + patterns.c5 + patterns.c6
            from patterns
            where
                bit_count(patterns.mask) = 1
                and patterns.multiplier < 0.15
                and patterns.z < -6
        )
),
    pattern_words as (
        select
            pattern_key,
            term_code,
            sum(case when is_positive then count_weight else 0 end) as positive,
            sum(case when is_positive then 0 else count_weight end) as negative,
            count(*) as uses,
            1 / (1 + count(*) / 30) as damping
        from surest
        group by pattern_key, term_code
        qualify count(*) over (partition by pattern_key) >= 8
    ),
    cells as (
        select
            pattern_words.pattern_key,
            pattern_words.damping * pattern_words.positive as positive,
            pattern_words.damping * (pattern_words.positive + pattern_words.negative) as total,
            ln(
        (greatest(priors.positive_count - pattern_words.positive, 0) + 2 * (1 / (1 + exp(-(priors.expected_log_odds)))))
        / (greatest(priors.negative_count - pattern_words.negative, 0) + 2 * (1 / (1 + exp(-(-(priors.expected_log_odds))))))
    ) as x
        from pattern_words
        inner join priors on pattern_words.term_code = priors.term_code
    ),
        newton_1 as (
            select
                pattern_key,
                a + (mm * ga - am * gm) / (aa * mm - am * am) as a,
                m + (aa * gm - am * ga) / (aa * mm - am * am) as m,
                aa / (aa * mm - am * am) as variance
            from (
                select
                    pattern_key, a, m,
                    sum(positive - total * p) - a as ga,
                    sum((positive - total * p) * x) - 4 * (m - 1) as gm,
                    sum(total * p * (1 - p)) + 1 as aa,
                    sum(total * p * (1 - p) * x) as am,
                    sum(total * p * (1 - p) * x * x) + 4 as mm
                from (
                        select *, 0e0 as a, 0e0 as m, 5e-1 as p from cells
                ) as predicted
                group by pattern_key, a, m
            ) as derivatives
        ),
        newton_2 as (
            select
                pattern_key,
                a + (mm * ga - am * gm) / (aa * mm - am * am) as a,
                m + (aa * gm - am * ga) / (aa * mm - am * am) as m,
                aa / (aa * mm - am * am) as variance
            from (
                select
                    pattern_key, a, m,
                    sum(positive - total * p) - a as ga,
                    sum((positive - total * p) * x) - 4 * (m - 1) as gm,
                    sum(total * p * (1 - p)) + 1 as aa,
                    sum(total * p * (1 - p) * x) as am,
                    sum(total * p * (1 - p) * x * x) + 4 as mm
                from (
                        select cells.*, earlier.a, earlier.m, (1 / (1 + exp(-(earlier.a + earlier.m * cells.x)))) as p
                        from cells
                        inner join newton_1 as earlier on cells.pattern_key = earlier.pattern_key
                ) as predicted
                group by pattern_key, a, m
            ) as derivatives
        ),
        newton_3 as (
            select
                pattern_key,
                a + (mm * ga - am * gm) / (aa * mm - am * am) as a,
                m + (aa * gm - am * ga) / (aa * mm - am * am) as m,
                aa / (aa * mm - am * am) as variance
            from (
                select
                    pattern_key, a, m,
                    sum(positive - total * p) - a as ga,
                    sum((positive - total * p) * x) - 4 * (m - 1) as gm,
                    sum(total * p * (1 - p)) + 1 as aa,
                    sum(total * p * (1 - p) * x) as am,
                    sum(total * p * (1 - p) * x * x) + 4 as mm
                from (
                        select cells.*, earlier.a, earlier.m, (1 / (1 + exp(-(earlier.a + earlier.m * cells.x)))) as p
                        from cells
                        inner join newton_2 as earlier on cells.pattern_key = earlier.pattern_key
                ) as predicted
                group by pattern_key, a, m
            ) as derivatives
        ),
        newton_4 as (
            select
                pattern_key,
                a + (mm * ga - am * gm) / (aa * mm - am * am) as a,
                m + (aa * gm - am * ga) / (aa * mm - am * am) as m,
                aa / (aa * mm - am * am) as variance
            from (
                select
                    pattern_key, a, m,
                    sum(positive - total * p) - a as ga,
                    sum((positive - total * p) * x) - 4 * (m - 1) as gm,
                    sum(total * p * (1 - p)) + 1 as aa,
                    sum(total * p * (1 - p) * x) as am,
                    sum(total * p * (1 - p) * x * x) + 4 as mm
                from (
                        select cells.*, earlier.a, earlier.m, (1 / (1 + exp(-(earlier.a + earlier.m * cells.x)))) as p
                        from cells
                        inner join newton_3 as earlier on cells.pattern_key = earlier.pattern_key
                ) as predicted
                group by pattern_key, a, m
            ) as derivatives
        ),
    slopes as (
        select
            pattern_key,
            round(cast(a as double), 4) as intercept,
            round(cast(m as double), 4) as multiplier,
            round(cast(sqrt(variance) as double), 4) as standard_error
        from newton_4
    ),
spread as (
    select
        pattern_key,
        avg(case when is_near_end then 1 else 0 end) as end_share
    from surest
    group by pattern_key
    having count(distinct review_key) >= 8
),
retested as (
    select
        patterns.pattern_key,
        patterns.pattern,
        patterns.n1, patterns.n2, patterns.n3, patterns.n4, patterns.n5, patterns.n6,
        patterns.mask,
        patterns.words,
        slopes.intercept,
        slopes.multiplier,
        spread.end_share,
        round(cast((slopes.multiplier - patterns.baseline) / slopes.standard_error as double), 4) as z
    from patterns
    inner join slopes on patterns.pattern_key = slopes.pattern_key
    inner join spread on patterns.pattern_key = spread.pattern_key
    where
        (slopes.multiplier - patterns.baseline) / slopes.standard_error * sign(patterns.z)
        > 3
),
contrasts as (
    select words from retested
    where multiplier < 1 and mask in (4, 2, 1)
    group by words
    having count(*) > 1 and max(case when mask = 4 then end_share end) < 0.05
)
select
    *,
    case
        when multiplier > 1 then 'intensifier'
        when words in (select contrasts.words from contrasts) then 'contrast'
        when multiplier < 0.15 and z < -6 then 'negator'
        else 'softener'
    end as role
from retested

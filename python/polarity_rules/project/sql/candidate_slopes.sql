-- Compiled by dbt: edit the model, then run `make sql`. Reads: candidates clue_windows word_priors
-- Each candidate's multiplier, by the slope test, and z = (multiplier - baseline) / standard error.
-- A topic flattens the slope of the words on both its sides, where a shifter acts one way. So the
-- baseline is the same words' multiplier on the other side of the clue, if that is nearer than 1.
with candidates as (
    select
        *,
        concat_ws(' ', n1, n2, n3, n4, n5, n6) as words,
        mask > 7 as is_before
    from candidates
),
windows as (
    select * from clue_windows
),
priors as (
    select * from word_priors
),
matched as (
    select
        windows.*,
        candidates.pattern_key
    from (
        select windows.*, masks.mask
        from windows
        cross join (select distinct mask from candidates) as masks
    ) as windows
    inner join candidates
        on windows.mask = candidates.mask and windows.c1 * ((windows.mask >> 5) & 1) = candidates.c1 and windows.c2 * ((windows.mask >> 4) & 1) = candidates.c2 and windows.c3 * ((windows.mask >> 3) & 1) = candidates.c3 and windows.c4 * ((windows.mask >> 2) & 1) = candidates.c4 and windows.c5 * ((windows.mask >> 1) & 1) = candidates.c5 and windows.c6 * ((windows.mask >> 0) & 1) = candidates.c6
),
    pattern_words as (
        select
            pattern_key,
            term_code,
            sum(case when is_positive then count_weight else 0 end) as positive,
            sum(case when is_positive then 0 else count_weight end) as negative,
            count(*) as uses,
            1 / (1 + count(*) / 30) as damping
        from matched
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
counts as (
    select
        pattern_key,
        sum(uses) as uses
    from pattern_words
    group by pattern_key
),
placed as (
    select
        candidates.*,
        counts.uses,
        slopes.multiplier,
        slopes.standard_error
    from candidates
    inner join slopes on candidates.pattern_key = slopes.pattern_key
    inner join counts on candidates.pattern_key = counts.pattern_key
),
-- Weighted by precision, with the slope test's own prior.
sides as (
    select
        words,
        is_before,
        (4 + sum(multiplier / power(standard_error, 2))) / (4 + sum(1 / power(standard_error, 2)))
            as multiplier
    from placed
    group by words, is_before
),
compared as (
    select
        placed.*,
        round(cast(least(greatest(coalesce(sides.multiplier, 1), least(placed.multiplier, 1)), greatest(placed.multiplier, 1)) as double), 4) as baseline
    from placed
    left join sides on placed.words = sides.words and placed.is_before != sides.is_before
)
select
    *,
    round(cast((multiplier - baseline) / standard_error as double), 4) as z
from compared

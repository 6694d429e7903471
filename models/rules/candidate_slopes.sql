-- Each candidate's multiplier, by the slope test, and z = (multiplier - baseline) / standard error.
-- A topic flattens the slope of the words on both its sides, where a shifter acts one way. So the
-- baseline is the same words' multiplier on the other side of the clue, if that is nearer than 1.
with candidates as (
    select
        *,
        concat_ws(' ', n1, n2, n3, n4, n5, n6) as words,
        mask > 7 as is_before
    from {{ ref('polarity_rules', 'candidates') }}
),

windows as (
    select * from {{ ref('polarity_rules', 'clue_windows') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

matched as (
    select
        windows.*,
        candidates.pattern_key
    from {{ join_patterns('windows', 'candidates') }}
),

{{ fit_slopes('matched', 'priors') }},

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
        ({{ slope_precision() }} + sum(multiplier / power(standard_error, 2)))
        / ({{ slope_precision() }} + sum(1 / power(standard_error, 2))) as multiplier
    from placed
    group by words, is_before
),

compared as (
    select
        placed.*,
        {{ rounded(
            'least(greatest(coalesce(sides.multiplier, 1), least(placed.multiplier, 1)), greatest(placed.multiplier, 1))'
        ) }} as baseline
    from placed
    left join sides on placed.words = sides.words and placed.is_before != sides.is_before
)

select
    *,
    {{ rounded('(multiplier - baseline) / standard_error') }} as z
from compared

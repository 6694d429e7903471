-- Compiled by dbt: edit the model, then run `make sql`. Reads: clue_windows significant_patterns
-- The clues that each significant pattern matches.
with patterns as (
    select * from significant_patterns
),
windows as (
    select * from clue_windows
)
select
    patterns.pattern_key,
    windows.review_key,
    windows.position,
    windows.term_code,
    windows.is_positive,
    windows.count_weight,
    windows.c5 = 0 as is_near_end,
    patterns.precedence = min(patterns.precedence) over (partition by windows.review_key, windows.position)
        as is_surest
from (
        select windows.*, masks.mask
        from windows
        cross join (select distinct mask from patterns) as masks
    ) as windows
    inner join patterns
        on windows.mask = patterns.mask and windows.c1 * ((windows.mask >> 5) & 1) = patterns.c1 and windows.c2 * ((windows.mask >> 4) & 1) = patterns.c2 and windows.c3 * ((windows.mask >> 3) & 1) = patterns.c3 and windows.c4 * ((windows.mask >> 2) & 1) = patterns.c4 and windows.c5 * ((windows.mask >> 1) & 1) = patterns.c5 and windows.c6 * ((windows.mask >> 0) & 1) = patterns.c6

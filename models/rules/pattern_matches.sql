-- The clues that each significant pattern matches.
with patterns as (
    select * from {{ ref('polarity_rules', 'significant_patterns') }}
),

windows as (
    select * from {{ ref('polarity_rules', 'clue_windows') }}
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
from {{ join_patterns('windows', 'patterns') }}

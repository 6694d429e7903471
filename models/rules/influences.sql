-- The word lists, extended by the negators, contrast words and intensifiers that were mined.
{{ config(materialized='view') }}

with listed as (
    select * from {{ source('polarity_rules', 'influencers') }}
),

rules as (
    select * from {{ ref('polarity_rules', 'mined_rules') }}
),

mined as (
    select
        words as phrase,
        role,
        case when mask > 7 or role = 'contrast' then 'before' else 'after' end as side
    from rules
    where role in ('negator', 'contrast') or role = 'intensifier' and mask in (8, 4)
),

both_sources as (
    select phrase, role, 'before' as side, false as is_mined from listed
    union all
    select phrase, role, side, true as is_mined from mined
)

select
    phrase,
    role,
    side,
    bool_and(is_mined) as is_mined
from both_sources
group by phrase, role, side

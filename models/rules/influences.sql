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
        case when role = 'contrast' then 'before' else side end as side
    from rules
    where role in ('negator', 'contrast') or role = 'intensifier' and length = 1 and distance = 1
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

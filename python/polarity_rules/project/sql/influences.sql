-- Compiled by dbt: edit the model, then run `make sql`. Reads: influencers mined_rules
-- The word lists, extended by the negators, contrast words and intensifiers that were mined.
with listed as (
    select * from influencers
),
rules as (
    select * from mined_rules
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

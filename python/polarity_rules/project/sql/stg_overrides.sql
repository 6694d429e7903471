-- Compiled by dbt: edit the model, then run `make sql`. Reads: overrides stored_overrides
with stored as (
    select * from stored_overrides
),
seed as (
    select * from overrides
),
both_sources as (
    select action, entry, polarity, reason, 1 as precedence from stored
    union all
    select
        lower(trim(action)) as action,
        lower(replace(trim(entry), '’', chr(39))) as entry,
        nullif(lower(trim(polarity)), '') as polarity,
        reason,
        2 as precedence
    from seed
),
-- A rule given with no polarity stands for both.
entries as (
    select
        both_sources.action,
        both_sources.entry,
        both_sources.reason,
        both_sources.precedence,
        both_sources.entry like '%*%' as is_rule,
        coalesce(both_sources.polarity, polarities.polarity) as polarity,
        both_sources.polarity is null as is_broad
    from both_sources
    cross join (values ('positive'), ('negative')) as polarities (polarity)
)
select
    action,
    entry,
    polarity,
    reason,
    is_rule
from entries
qualify row_number() over (
    partition by entry, case when is_rule then polarity end
    order by precedence, is_broad, action, polarity, reason
) = 1

-- The words, phrases and rules that a person has vetoed or forced.
with both_sources as (
    select *, 1 as precedence from {{ source('polarity_rules', 'stored_overrides') }}
    union all
    select *, 2 as precedence from {{ source('polarity_rules', 'seed_overrides') }}
),

-- A rule given with no polarity stands for both.
entries as (
    select
        both_sources.action,
        both_sources.entry,
        both_sources.reason,
        both_sources.precedence,
        case
            when both_sources.entry like '%*%' then 'rule'
            when both_sources.entry like '% %' then 'phrase'
            else 'word'
        end as kind,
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
    kind
from entries
qualify row_number() over (
    partition by entry, case when kind = 'rule' then polarity end
    order by precedence, is_broad, action, polarity, reason
) = 1

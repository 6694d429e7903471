-- Every rule that scoring applies: mined, listed or forced, less those vetoed.
{{ config(materialized='ephemeral') }}

with mined as (
    select * from {{ ref('polarity_rules', 'mined_rules') }}
),

listed as (
    select * from {{ ref('polarity_rules', 'listed_rules') }}
    where action not in ('blocks', 'suspends')
),

negators as (
    select distinct pattern from listed
    where action = 'negates'
),

-- A mined contrast word ends a negator's scope, as a listed one does.
contrasts as (
    select distinct
        words as phrase,
        role
    from mined
    where role = 'contrast'
),

blockers as (
    select pattern, action, polarity, multiplier from ({{ listed_patterns('contrasts') }}) as patterns
    where action = 'blocks'
    union
    select pattern, action, polarity, multiplier from {{ ref('polarity_rules', 'listed_rules') }}
    where action in ('blocks', 'suspends')
),

counts as (
    select
        pattern,
        sum(support) as support,
        bool_or(prior_polarity = 'positive' and flips > expected_flips) as flips_positive,
        bool_or(prior_polarity = 'negative' and flips > expected_flips) as flips_negative
    from {{ ref('polarity_rules', 'rule_counts') }}
    group by pattern
),

-- A negator that turns both polarities reaches every word, and other rules only clues. A rule that
-- fills a listed negator's gap, as `used to be *` does, would never fire unless it negated too.
confirmed as (
    select
        mined.pattern,
        mined.role,
        mined.multiplier,
        counts.support,
        case
            when mined.role = 'negator' then 'negates'
            when negators.pattern is not null and mined.multiplier < {{ var('polarity_negator_multiplier') }}
                then 'negates'
            else 'scales'
        end as action,
        case
            when mined.role = 'intensifier' then 'both'
            when not counts.flips_negative then 'positive'
            when not counts.flips_positive then 'negative'
            when mined.role != 'negator' then 'both'
        end as polarity
    from mined
    inner join counts on mined.pattern = counts.pattern
    left join negators on regexp_replace(mined.pattern, '[^ ]+ [*]$', '_ *') = negators.pattern
    where mined.role = 'intensifier' or counts.flips_positive or counts.flips_negative
),

-- The lists say what a pattern does, and the ratings say how strongly. What is conceded before a "but"
-- is still meant, so it keeps at least a fifth of its weight.
merged as (
    select
        coalesce(listed.pattern, confirmed.pattern) as pattern,
        coalesce(listed.action, confirmed.action) as action,
        case when listed.pattern is null then confirmed.polarity else listed.polarity end as polarity,
        case
            when listed.action = 'scales' or confirmed.role = 'contrast'
                then greatest(coalesce(confirmed.multiplier, listed.multiplier), 0.2)
            else coalesce(confirmed.multiplier, listed.multiplier)
        end as multiplier,
        confirmed.support
    from listed
    full join confirmed on listed.pattern = confirmed.pattern
    union all
    select pattern, action, polarity, multiplier, null as support from blockers
)

{{ overridden_rules('merged') }}

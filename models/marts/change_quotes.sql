-- Quotes the complaints behind each row of aspect_changes and of attribute_changes.
{% set keys = ['product', 'name', 'value', 'period_start', 'risen_aspect'] %}

with changes as (
    select product, name, value, aspect, period_start, last_reviewed_on
    from {{ ref('polarity_rules', 'attribute_changes') }}
    union all
    select product, null as name, null as value, aspect, period_start, last_reviewed_on
    from {{ ref('polarity_rules', 'aspect_changes') }}
),

grouped as (
    {{ attributed_reviews() }}
    union all
    select review_key, stars, reviewed_at, product, null as name, null as value
    from {{ source('polarity_public', 'reviews') }}
),

in_period as (
    select
        grouped.*,
        changes.period_start,
        changes.aspect as risen_aspect
    from grouped
    inner join changes on {{ same_keys('grouped', 'changes', ['product', 'name', 'value']) }}
    where cast(grouped.reviewed_at as date) between changes.period_start and changes.last_reviewed_on
),

quoted as (
    {{ aspect_quotes('in_period', keys) }}  -- noqa: PRS
)

select product, name, value, aspect, period_start, rank, quote, review_id, stars, position
from quoted
where aspect = risen_aspect and polarity = 'negative'

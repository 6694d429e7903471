-- Each statement that has a kind, with its theme. Boilerplate counts towards none.
{{ config(materialized='view') }}

select
    reviews.review_id,
    statements.position,
    statements.length,
    statements.kind,
    statements.score,
    case when boilerplate.position is null then statements.theme_id end as theme_id,
    case when boilerplate.position is null then statements.similarity end as similarity,
    statements.review_key
from {{ ref('polarity_rules', 'statement_themes') }} as statements
inner join {{ ref('polarity_rules', 'stg_reviews') }} as reviews on statements.review_key = reviews.review_key
left join {{ ref('polarity_rules', 'boilerplate') }} as boilerplate
    on statements.review_key = boilerplate.review_key and statements.position = boilerplate.position

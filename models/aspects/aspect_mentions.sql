-- Each mention of an aspect, with the polarity of its statement.
with spans as (
    select * from {{ ref('polarity_rules', 'aspect_spans') }}
),

statements as (
    select * from {{ ref('polarity_rules', 'statement_scores') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
)

select
    reviews.review_id,
    spans.aspect,
    spans.position,
    case
        when statements.score > 0 then 'positive'
        when statements.score < 0 then 'negative'
        else 'neutral'
    end as polarity,
    statements.score,
    spans.length,
    spans.review_key,
    spans.statement_position
from spans
inner join statements
    on spans.review_key = statements.review_key and spans.statement_position = statements.position
inner join reviews on spans.review_key = reviews.review_key

{{ config(materialized='view') }}

with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where review_polarity is not null
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

codes as (
    select
        review_key,
        {{ unnest_distinct('tokens', 'emoji') }} as code
    from reviews
),

review_terms as (
    select distinct
        codes.review_key,
        terms.term_code
    from codes
    inner join terms on codes.code = terms.code
),

counts as (
    select
        review_terms.term_code,
        {{ class_counts() }}
    from review_terms
    inner join reviews on review_terms.review_key = reviews.review_key
    group by all
)

select
    terms.term,
    counts.positive_reviews,
    counts.negative_reviews,
    counts.positive_votes,
    counts.negative_votes
from counts
inner join terms on counts.term_code = terms.code

with clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
),

fired as (
    select * from {{ ref('polarity_rules', 'fired_rules') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where review_polarity is not null
)

select distinct
    clues.review_key,
    clues.term_code,
    coalesce(fired.placement_key, 0) as placement_key
from clues
inner join reviews on clues.review_key = reviews.review_key
left join fired on clues.review_key = fired.review_key and clues.position = fired.position
where not coalesce(fired.is_rule_word, false)

{{ config(materialized='ephemeral') }}
select min(review_key) as review_key, text_key from {{ source('polarity_rules', 'review_tokens') }}
inner join {{ source('polarity_public', 'reviews') }} using (review_key) where stars is not null group by text_key

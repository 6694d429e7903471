-- The loader's tokens.
select * from {{ source('polarity_rules', 'review_tokens') }}

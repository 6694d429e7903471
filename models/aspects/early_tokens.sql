{{ config(materialized='ephemeral') }}
select * from {{ source('polarity_rules', 'review_tokens') }}

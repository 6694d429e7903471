{{ config(materialized='ephemeral') }}
select review_key, position, contribution as weight, true as is_opinion from {{ ref('polarity_rules', 'clue_scores') }}

{{ config(materialized='ephemeral') }}
select review_key, position, cast(word_contribution + phrase_contribution as double) * 6 as weight, is_opinion from {{ ref('polarity_rules', 'clues') }}

{{ config(materialized='ephemeral') }}
select phrase, role, 'before' as side from {{ source('polarity_rules', 'influencers') }}

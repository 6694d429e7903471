{{ config(materialized='ephemeral') }}
select * from {{ source('polarity_public', 'reviews') }}

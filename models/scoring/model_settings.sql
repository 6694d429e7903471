-- The model's settings, as one row.
{{ config(materialized='ephemeral') }}

select max(weight) as slope from {{ ref('polarity_rules', 'weight_entries') }}
where kind = 'setting' and entry = 'calibration'

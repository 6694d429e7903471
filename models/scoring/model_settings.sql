-- The model's settings, as one row.
{{ config(materialized='ephemeral') }}

select
    max(case when entry = 'calibration' then weight end) as slope,
    max(case when entry = 'unknown_score' then weight end) as unknown_score,
    max(case when entry = 'opinion_weight' then weight end) as opinion_weight,
    -- Any word is an opinion if it is strong enough, as "refund" is.
    2.5 * max(case when entry = 'opinion_weight' then weight end) as topic_opinion_weight
from {{ ref('polarity_rules', 'weight_entries') }}
where kind = 'setting'

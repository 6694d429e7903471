-- What turns a score into a probability, and the score of a text in which no word is known.
{{ config(materialized='ephemeral') }}

select
    {{ model_setting('calibration') }} as slope,
    {{ model_setting('unknown_score') }} as unknown_score
from {{ ref('polarity_rules', 'weight_entries') }}
where kind = 'setting'

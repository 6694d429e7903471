-- The model's settings, as one row. One learned before release 0.4 lacks two, and had these values.
{{ config(materialized='ephemeral') }}

with settings as (
    select
        {%- for name in ('unknown_score', 'opinion_weight', 'topic_opinion_weight', 'clause_dilution') %}
            max(case when entry = '{{ name }}' then weight end) as {{ name }},
        {%- endfor %}
        max(case when entry = 'calibration' then weight end) as slope
    from {{ ref('polarity_rules', 'weight_entries') }}
    where kind = 'setting'
)

select
    slope,
    unknown_score,
    opinion_weight,
    coalesce(topic_opinion_weight, 2.5 * opinion_weight) as topic_opinion_weight,
    coalesce(clause_dilution, 0) as clause_dilution
from settings

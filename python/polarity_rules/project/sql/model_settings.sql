-- Compiled by dbt: edit the model, then run `make sql`. Reads: weight_entries
-- The model's settings, as one row. One learned before release 0.4 lacks two, and had these values.
with settings as (
    select
            max(case when entry = 'unknown_score' then weight end) as unknown_score,
            max(case when entry = 'opinion_weight' then weight end) as opinion_weight,
            max(case when entry = 'topic_opinion_weight' then weight end) as topic_opinion_weight,
            max(case when entry = 'clause_dilution' then weight end) as clause_dilution,
        max(case when entry = 'calibration' then weight end) as slope
    from weight_entries
    where kind = 'setting'
)
select
    slope,
    unknown_score,
    opinion_weight,
    coalesce(topic_opinion_weight, 2.5 * opinion_weight) as topic_opinion_weight,
    coalesce(clause_dilution, 0) as clause_dilution
from settings

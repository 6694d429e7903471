-- The part of the model that says what each feature adds, with the settings that scoring needs.
with weights as (
    select * from {{ ref('polarity_rules', 'kept_weights') }}
),

stems as (
    select * from {{ ref('polarity_rules', 'stem_weights') }}
),

calibration as (
    select * from {{ ref('polarity_rules', 'calibration') }}
),

learned as (
    {{ entries_of_weights('weights') }}
    union all
    select kind, entry, null as polarity, weight, null as note, support from stems
    union all
    {{ entries_of_settings('calibration') }}
)

{{ pinned_or_learned('learned', ['word', 'negated', 'phrase', 'negated_phrase', 'stem', 'setting']) }}

-- The model that scores when nothing was learned: the lexicon's values and the lists' rules, as they are.
{{ config(materialized='ephemeral') }}

with lists as (
    select * from {{ source('polarity_rules', 'influencers') }}
),

words as (
    select
        *,
        case when listed_value > 0 then 'positive' else 'negative' end as prior_polarity
    from {{ ref('polarity_rules', 'terms') }}
    where listed_value != 0
),

listed as (
    select distinct
        pattern,
        action,
        polarity,
        multiplier,
        null as support
    from ({{ listed_patterns('lists') }}) as patterns
),

rules as (
    {{ overridden_rules('listed') }}
),

forms as (
    select
        forms.kind,
        words.term as entry,
        words.word_class,
        {{ var('polarity_lexicon_log_odds') }} * {{ value_as_used('words.listed_value', 'forms.is_negated') }}
            as weight
    from words
    cross join (values ('word', false), ('negated', true)) as forms (kind, is_negated)
),

weights as (
    select
        *,
        {{ saved_weight(rounded('weight')) }} as fitted_weight,
        null as support
    from forms
    where abs(weight) >= {{ var('polarity_least_weight') }}
),

calibration as (
    select
        {{ usual_slope() }} as slope,
        0 as unknown_score
),

entries as (
    {{ entries_of_rules('rules', 'words') }}
    union all
    {{ entries_of_weights('weights') }}
    union all
    {{ entries_of_settings('calibration') }}
)

{{ pinned_or_learned('entries') }}

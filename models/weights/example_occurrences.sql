-- The examples' features, one to a row. A negated word has its code's negative.
{{ config(materialized='ephemeral') }}

with occurrences as (
    select * from {{ ref('polarity_rules', 'occurrences') }}
),

examples as (
    select * from {{ ref('polarity_rules', 'fit_examples') }}
),

both_kinds as (
    select
        examples.*,
        case
            when kinds.is_phrase then occurrences.phrase_code
            when occurrences.is_negated then -occurrences.term_code
            else occurrences.term_code
        end as feature_code,
        occurrences.scale * case when kinds.is_phrase then 1 else occurrences.multiplier end as value
    from occurrences
    inner join examples on occurrences.review_key = examples.review_key
    cross join (values (false), (true)) as kinds (is_phrase)
)

select * from both_kinds
where feature_code is not null

-- What the last build learned from, and how much it found.
with reviews as (
    select
        count(*) filter (where stars > 3) as positive_reviews,
        count(*) filter (where stars < 3) as negative_reviews
    from {{ ref('polarity_rules', 'stg_reviews') }}
),

examples as (
    select count(*) as text_count from {{ ref('polarity_rules', 'examples') }}
),

words as (
    select
        count(*) as word_count,
        count(*) filter (where source = 'learned') as learned_word_count
    from {{ ref('polarity_rules', 'word_polarities') }}
),

rules as (
    select count(*) as rule_count from {{ ref('polarity_rules', 'shifter_rules') }}
),

settings as (
    select * from {{ ref('polarity_rules', 'build_settings') }}
)

select
    reviews.positive_reviews,
    reviews.negative_reviews,
    examples.text_count > 0 as has_learned,
    words.word_count,
    words.learned_word_count,
    rules.rule_count,
    settings.min_weight,
    settings.revision,
    examples.text_count
from reviews
cross join examples
cross join words
cross join rules
cross join settings

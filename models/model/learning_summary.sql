-- What the last build learned from, and how much it found.
with reviews as (
    select
        count(*) filter (where {{ star_sign('stars') }} > 0) as positive_reviews,
        count(*) filter (where {{ star_sign('stars') }} < 0) as negative_reviews
    from {{ ref('polarity_rules', 'stg_reviews') }}
),

examples as (
    select
        count(*) as text_count,
        count(*) filter (where is_guessed) as guessed_count
    from {{ ref('polarity_rules', 'examples') }}
),

pinned as (
    select count(*) > 0 as is_pinned from {{ source('polarity_rules', 'pinned_model') }}
),

lexicon as (
    select count(*) > 0 as has_lexicon from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'lexicon'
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
    examples.text_count,
    case
        when pinned.is_pinned then 'model'
        when examples.guessed_count > 0 then 'guesses'
        when examples.text_count > 0 then 'ratings'
        else 'nothing'
    end as learned_from,
    examples.guessed_count,
    lexicon.has_lexicon
from reviews
cross join pinned
cross join lexicon
cross join examples
cross join words
cross join rules
cross join settings

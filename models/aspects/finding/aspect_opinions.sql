-- What each clue says about a mention right beside it, whatever the length of its review.
with clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
),

words as (
    select * from {{ ref('polarity_rules', 'aspect_word_weights') }}
),

settings as (
    select * from {{ ref('polarity_rules', 'aspect_settings') }}
),

weighed as (
    select
        clues.review_key,
        clues.position,
        words.share * clues.shifted_weight
        + settings.phrase_share * clues.phrase_weight
        + case when clues.is_negated then 0 else words.lexicon_weight end as weight,
        settings.negative_factor,
        settings.least_weight
    from clues
    inner join words on clues.term_code = words.term_code
    cross join settings
)

select
    review_key,
    position,
    case when weight < 0 then weight * negative_factor else weight end as weight
from weighed
where abs(weight) >= least_weight

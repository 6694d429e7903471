-- What each clue says about a mention right beside it. Its contribution was shrunk by its review's
-- length, which has no bearing on one mention, so that is undone.
with clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
),

scales as (
    select review_key, {{ length_scale(item_count('terms')) }} as scale
    from {{ ref('polarity_rules', 'stg_tokens') }}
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
        (
            coalesce(words.share, 1) * cast(clues.word_contribution as double)
            + settings.phrase_share * cast(clues.phrase_contribution as double)
        ) / scales.scale
        + case when clues.is_negated then 0 else coalesce(words.lexicon_weight, 0) end as weight,
        settings.negative_factor,
        settings.least_weight
    from clues
    inner join scales on clues.review_key = scales.review_key
    left join words on clues.word_key = words.word_key
    cross join settings
)

select
    review_key,
    position,
    case when weight < 0 then weight * negative_factor else weight end as weight
from weighed
where abs(weight) >= least_weight

-- Finds the reviews whose text confidently says the opposite of their stars: its label is nine times
-- as likely as the other, and its opinions for that label outweigh those against it four to one.
{%- set min_confidence, min_margin = 0.9, 4 %}

with reviews as (
    select * from {{ source('polarity_public', 'reviews') }}
),

scores as (
    select * from {{ ref('polarity_rules', 'review_scores') }}
    where
        label in ('positive', 'negative')
        and not is_mixed
        and greatest(probability, 1 - probability) >= {{ min_confidence }}
),

clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
),

own_texts as (
    {{ own_texts() }}
),

opposed as (
    select scores.*
    from reviews
    inner join scores on reviews.review_key = scores.review_key
    where {{ star_sign('reviews.stars') }} * scores.score < 0
),

opinions as (
    select
        opposed.review_key,
        cast(sign(opposed.score) as int) * (clues.word_points + clues.phrase_points) as agreement
    from clues
    inner join opposed on clues.review_key = opposed.review_key
    where clues.is_opinion
),

sides as (
    select
        review_key,
        sum(greatest(agreement, 0)) / 1e4 as agreeing,
        sum(greatest(-agreement, 0)) / 1e4 as opposing
    from opinions
    group by review_key
),

one_sided as (
    select
        opposed.*,
        {{ rounded(
            'greatest(opposed.probability, 1 - opposed.probability)'
            ~ ' * sides.agreeing / (sides.agreeing + sides.opposing)'
        ) }} as strength
    from opposed
    inner join sides on opposed.review_key = sides.review_key
    where sides.agreeing > {{ min_margin }} * sides.opposing
)

select
    reviews.review_id,
    reviews.stars,
    one_sided.label,
    one_sided.score,
    one_sided.strength,
    cast(row_number() over (
        partition by one_sided.label order by one_sided.strength desc, reviews.review_id asc
    ) as int) as rank,
    reviews.product,
    reviews.reviewed_at,
    {{ masked('own_texts.text') }} as text,  -- noqa: PRS
    one_sided.probability
from reviews
inner join one_sided on reviews.review_key = one_sided.review_key
inner join own_texts on reviews.review_key = own_texts.review_key

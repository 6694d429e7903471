-- Counts a review once for each of its themes, by the statement that fits the theme best.
with themed as (
    select review_key, theme_id, position, length, kind, score, coalesce(similarity, 0) as similarity
    from {{ ref('polarity_rules', 'statements') }}
    where theme_id is not null
),

best as (
    select *, count(*) over (partition by review_key, theme_id) as statements
    from themed
    qualify row_number() over (partition by review_key, theme_id order by similarity desc, position asc) = 1
),

-- Lengths are taken before the join, which would copy each list.
texts as (
    select
        review_key,
        text_key,
        {{ item_count('breaks') }} as token_count
    from {{ source('polarity_rules', 'review_tokens') }}
),

mentions as (
    select distinct review_key, statement_position, aspect from {{ ref('polarity_rules', 'aspect_spans') }}
),

in_context as (
    select
        best.*,
        -- A quote should be of its theme's kind and name its aspect. Past a point, a higher
        -- similarity comes of repeating the theme's words.
        least(best.similarity / 0.7e0, 1)
        * case when best.kind = themes.kind then 1 else 0.6e0 end
        * case when mentions.aspect is null then 0.6e0 else 1 end as fit,
        texts.text_key,
        texts.token_count,
        {{ star_sign('reviews.stars') }} as rating_sign
    from best
    inner join texts on best.review_key = texts.review_key
    inner join {{ source('polarity_public', 'reviews') }} as reviews on best.review_key = reviews.review_key
    inner join {{ ref('polarity_rules', 'themes') }} as themes on best.theme_id = themes.theme_id
    left join mentions
        on
            best.review_key = mentions.review_key
            and best.position = mentions.statement_position
            and themes.aspect = mentions.aspect
)

select
    review_key,
    theme_id,
    text_key,
    statements,
    position,
    length,
    token_count,
    score,
    coalesce(score > 0 and rating_sign > 0, false) as is_pleased,
    {{ clarity('fit', 'score', 'token_count', 'rating_sign * score >= 0') }} as clarity
from in_context
-- In the order of the reviews, the table takes half the room.
order by review_key, theme_id

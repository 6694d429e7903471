-- The statements that themes are learned from. Texts are taken by their hash, so that a few more
-- reviews leave most of the sample as it was, and products take turns, so that a small one has its say.
{#- A product ten times as large gets 10 ^ size_power as many turns. Praise and requests each have a
    smaller quota of their own, so that they neither crowd out complaints nor are lost among them. #}
{%- set size_power, smaller_share = 0.3, 0.2 %}

with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where (select count(*) from {{ source('polarity_rules', 'pinned_model') }}) = 0
),

texts as (
    {{ authored_texts() }}
),

statements as (
    select kinds.*
    from {{ ref('polarity_rules', 'statement_kinds') }} as kinds
    anti join {{ ref('polarity_rules', 'boilerplate') }} as boilerplate
        on kinds.review_key = boilerplate.review_key and kinds.position = boilerplate.position
),

-- Copies of a text count once.
originals as (
    select
        reviews.review_key,
        reviews.product,
        {{ star_sign('reviews.stars') }} as rating_sign,
        texts.text_key,
        texts.author_key
    from reviews
    inner join texts on reviews.review_key = texts.review_key
    qualify row_number() over (partition by texts.text_key order by reviews.review_id, reviews.source) = 1
),

best as (
    select {{ star_sign('max(stars)') }} as rating_sign from reviews
),

-- The rating must not speak against the kind. Where none is high, there is no other praise to go by.
borne_out as (
    select
        originals.*,
        statements.position,
        statements.length,
        coalesce(statements.kind, case when originals.rating_sign < 0 then 'complaint' end) as kind,
        statements.score,
        case when statements.kind in ('praise', 'request') then statements.kind else 'rest' end as quota
    from statements
    inner join originals on statements.review_key = originals.review_key
    cross join best
    where case
        when statements.kind = 'praise' then coalesce(originals.rating_sign, 1) > 0 or best.rating_sign <= 0
        when statements.kind is null then coalesce(originals.rating_sign, 0) <= 0 and statements.score <= 0
        else true
    end
),

turns as (
    select
        *,
        count(*) over (partition by quota, product) as queue_length,
        row_number() over (partition by quota, product order by text_key, position) as place
    from borne_out
),

sampled as (
    select * from turns
    qualify
        row_number() over (
            partition by quota
            order by {{ rounded('place / power(queue_length, ' ~ size_power ~ ')') }}, text_key, position
        ) <= {{ var('polarity_theme_sample') }} * case when quota = 'rest' then 1 else {{ smaller_share }} end
)

select
    review_key,
    position,
    length,
    kind,
    score,
    product,
    text_key,
    author_key,
    {{ rounded('queue_length / count(*) over (partition by quota, product)') }} as stands_for
from sampled

-- Compiled by dbt: edit the model, then run `make sql`. Reads: aspect_mentions clues review_attributes review_tokens reviews
-- Quotes the complaints and the praise of each row of attribute_aspects.
with attributed as (
    select
        reviews.review_key,
        reviews.stars,
        reviews.reviewed_at,
        reviews.product,
        attributes.name,
        attributes.value
    from review_attributes as attributes
    inner join reviews as reviews on attributes.review_key = reviews.review_key
),
mentions_in_order as (
    with opinions as (
        select
            product, name, value, aspect, polarity,
            mentions.review_key,
            position,
            length,
            score,
            text_key,
            cast(len(terms) as int) as token_count,
            coalesce((stars - 3) * score > 0, false) as is_borne_out,
            round(cast(abs(score) / (1 + abs(ln(greatest(cast(len(terms) as int), 1) / 20))) as double), 4)
                as clarity
        from aspect_mentions as mentions
        inner join attributed as members on mentions.review_key = members.review_key
        inner join review_tokens as texts on mentions.review_key = texts.review_key
        where polarity != 'neutral'
    ),
    one_per_text as (
        select * from opinions
        qualify row_number() over (partition by product, name, value, aspect, polarity, text_key order by is_borne_out desc, clarity desc, text_key asc, position asc, review_key asc) = 1
    ),
    shortlist as (
        select *, row_number() over (partition by product, name, value, aspect, polarity order by is_borne_out desc, clarity desc, text_key asc, position asc, review_key asc) as place
        from one_per_text
        qualify place <= 100
    ),
    wordings as (
        select shortlist.review_key, shortlist.position, clues.term_code as wording
        from clues as clues
        inner join shortlist on clues.review_key = shortlist.review_key
        where
            clues.is_opinion
            and clues.word_contribution * shortlist.score > 0
            and (
                shortlist.position - clues.position between 1 and 4
                or clues.position - (shortlist.position + shortlist.length - 1) between 1 and 4
            )
        qualify row_number() over (
            partition by shortlist.review_key, shortlist.position
            order by abs(clues.word_contribution) desc, clues.position asc
        ) = 1
    ),
    turns as (
        select
            shortlist.*,
            wording,
            row_number() over (partition by product, name, value, aspect, polarity, wording order by place) as turn,
            count(wording) over (partition by product, name, value, aspect, polarity, wording) as wording_count
        from shortlist
        left join wordings on shortlist.review_key = wordings.review_key and shortlist.position = wordings.position
    )
    select
        product, name, value, aspect, polarity,
        cast(row_number() over (
            partition by product, name, value, aspect, polarity order by is_borne_out desc, turn asc, wording_count desc, place asc
        ) as int) as rank,
        review_key,
        position,
        length,
        token_count
    from turns
),
quoted as (
    with placed as (
        select
            ranked.product, ranked.name, ranked.value,
            aspect,
            polarity,
            rank,
            review_id,
            stars,
            position,
            text,
            cast(greatest(1, least(
                floor(length(text) * (position / token_count)) - 120, length(text) - 239
            )) as int) as first_character
        from reviews as reviews
        inner join mentions_in_order as ranked on reviews.review_key = ranked.review_key
        where rank <= 3
    ),
    -- The word at a cut may be partial, so it goes too.
    opened as (
        select
            *,
            case
                when first_character = 1 then substring(text, 1, 240)
                else '… ' || regexp_replace(substring(text, first_character, 240), '^[^ ]{0,20} ', '')
            end as stretch
        from placed
    )
    select
        product, name, value,
        aspect,
        polarity,
        rank,
        case
            when first_character + 240 > length(text) then stretch
            else regexp_replace(stretch, ' [^ ]{0,20}$', '') || ' …'
        end as quote,
        review_id,
        stars,
        position
    from opened
)
select * from quoted

-- Compiled by dbt: edit the model, then run `make sql`. Reads: quotable_mentions reviews
-- Quotes the complaints and the praise of each row of product_aspects.
with placed as (
        select
            ranked.product,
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
        inner join quotable_mentions as ranked on reviews.review_key = ranked.review_key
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
        product,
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

{#- The first three of `ranked`, rows of ranked_mentions, each with the text around it. SQL does not
    tokenize, so a long review is cut around the same share of its characters as of its tokens. -#}
{% macro quotes(ranked, keys) -%}
    {%- set size, word = 240, '[^ ]{0,20}' -%}
    with placed as (
        select
            {% for key in keys %}ranked.{{ key }}, {% endfor %}
            aspect,
            polarity,
            rank,
            review_id,
            stars,
            position,
            text,
            cast(greatest(1, least(
                floor(length(text) * (position / token_count)) - {{ size // 2 }}, length(text) - {{ size - 1 }}
            )) as int) as first_character
        from {{ source('polarity_public', 'reviews') }} as reviews
        inner join {{ ranked }} as ranked on reviews.review_key = ranked.review_key
        where rank <= 3
    ),

    -- The word at a cut may be partial, so it goes too.
    opened as (
        select
            *,
            case
                when first_character = 1 then substring(text, 1, {{ size }})
                else '… ' || regexp_replace(substring(text, first_character, {{ size }}), '^{{ word }} ', '')
            end as stretch
        from placed
    )

    select
        {{ keys | join(', ') }},
        aspect,
        polarity,
        rank,
        case
            when first_character + {{ size }} > length(text) then stretch
            else regexp_replace(stretch, ' {{ word }}$', '') || ' …'
        end as quote,
        review_id,
        stars,
        position
    from opened
{%- endmacro %}

{#- The three clearest of `candidates` for each value of `keys`, one per text, each with the text around it.
    `candidates` also has review_key, text_key, position, length, token_count and clarity.

    SQL does not tokenize, so a long review is cut around the same share of its characters as of its tokens. -#}
{% macro quotes(candidates, keys) -%}
    {%- set size, word, columns = 240, '[^ ]{0,20}', keys | join(', ') -%}
    {%- set clearest_first = 'clarity desc, text_key asc, position asc, review_key asc' -%}
    with one_per_text as (
        select * from {{ candidates }}
        qualify row_number() over (partition by {{ columns }}, text_key order by {{ clearest_first }}) = 1
    ),

    ranked as (
        select *, cast(row_number() over (partition by {{ columns }} order by {{ clearest_first }}) as int) as rank
        from one_per_text
        qualify rank <= 3
    ),

    own_texts as ({{ own_texts() }}),

    texts as (
        select review_key, {{ masked('text') }} as text
        from own_texts
        where review_key in (select review_key from ranked)
    ),

    placed as (
        select
            ranked.*,
            review_id,
            stars,
            texts.text,
            cast(greatest(1, least(
                floor(length(texts.text) * (position + (ranked.length - 1) / 2) / token_count) - {{ size // 2 }},
                length(texts.text) - {{ size - 1 }}
            )) as int) as first_character
        from {{ source('polarity_public', 'reviews') }} as reviews
        inner join ranked on reviews.review_key = ranked.review_key
        inner join texts on ranked.review_key = texts.review_key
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
        {{ columns }},
        rank,
        case
            when first_character + {{ size }} > length(text) then stretch
            else regexp_replace(stretch, ' {{ word }}$', '') || ' …'
        end as quote,
        review_id,
        stars,
        position,
        length,
        review_key
    from opened
{%- endmacro %}

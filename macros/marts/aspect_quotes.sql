{#- The rows of aspect_quotes, for any `keys` of `members`, which also has review_key and stars. -#}
{% macro aspect_quotes(members, keys) -%}
    with candidates as (
        select
            {{ keys | join(', ') }},
            aspect,
            polarity,
            mentions.review_key,
            text_key,
            position,
            length,
            {{ item_count('terms') }} as token_count,
            {{ clarity('1', 'score', item_count('terms'), star_sign('stars') ~ ' * score > 0') }} as clarity
        from {{ ref('polarity_rules', 'aspect_mentions') }} as mentions
        inner join {{ members }} as members on mentions.review_key = members.review_key
        inner join {{ source('polarity_rules', 'review_tokens') }} as texts on mentions.review_key = texts.review_key
        where polarity != 'neutral'
    ),

    quoted as ({{ quotes('candidates', keys + ['aspect', 'polarity']) }})

    select {{ keys | join(', ') }}, aspect, polarity, rank, quote, review_id, stars, position from quoted
{%- endmacro %}

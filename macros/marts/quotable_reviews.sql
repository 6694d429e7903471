{#- The rated reviews whose text agrees with their stars, where a smaller `preference` makes a better
    example: its distance from a sentence's length, plus a fraction from a hash of the text, which
    settles ties alike in any database. -#}
{% macro quotable_reviews() -%}
    {%- set ideal_tokens = 12 -%}
    select
        reviews.review_key,
        reviews.review_id,
        reviews.stars,
        abs({{ item_count('tokens.terms') }} - {{ ideal_tokens }})
        + tokens.text_key % {{ 2 ** 32 }} / {{ 2 ** 32 }}e0 as preference
    from {{ source('polarity_rules', 'review_tokens') }} as tokens
    inner join {{ source('polarity_public', 'reviews') }} as reviews on tokens.review_key = reviews.review_key
    inner join {{ ref('polarity_rules', 'review_scores') }} as scores on tokens.review_key = scores.review_key
    where {{ star_sign('reviews.stars') }} * scores.score > 0
{%- endmacro %}

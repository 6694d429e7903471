{#- The rated reviews whose text agrees with their stars, where a smaller `preference` makes a better
    example: about a sentence long, then by a hash of the text, which is the same in any database.
    It leaves 20 bits free for a position, so that a plain min finds the best of millions of clues. -#}
{% macro quotable_reviews() -%}
    {%- set ideal_tokens, longest = 12, 1000 -%}
    select
        reviews.review_key,
        reviews.review_id,
        reviews.stars,
        cast(least(abs({{ item_count('tokens.terms') }} - {{ ideal_tokens }}), {{ longest }}) as bigint) * {{ 2 ** 52 }}
        + tokens.text_key % {{ 2 ** 32 }} * {{ 2 ** 20 }} as preference
    from {{ source('polarity_rules', 'review_tokens') }} as tokens
    inner join {{ source('polarity_public', 'reviews') }} as reviews on tokens.review_key = reviews.review_key
    inner join {{ ref('polarity_rules', 'review_scores') }} as scores on tokens.review_key = scores.review_key
    where {{ star_sign('reviews.stars') }} * scores.score > 0
{%- endmacro %}

{#- Each review's text in its customer's own words, which is the text to quote from. -#}
{% macro own_texts() -%}
    select reviews.review_key, coalesce(trimmed.text, reviews.text) as text
    from {{ source('polarity_public', 'reviews') }} as reviews
    left join {{ source('polarity_rules', 'trimmed_texts') }} as trimmed on reviews.review_key = trimmed.review_key
{%- endmacro %}

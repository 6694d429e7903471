{#- Each review with the key of its author, or that of its text where the author is not known. -#}
{% macro authored_texts() -%}
    select tokens.review_key, tokens.text_key, coalesce(authors.author_key, tokens.text_key) as author_key
    from {{ source('polarity_rules', 'review_tokens') }} as tokens
    left join {{ source('polarity_rules', 'review_authors') }} as authors on tokens.review_key = authors.review_key
{%- endmacro %}

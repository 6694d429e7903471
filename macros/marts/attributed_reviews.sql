{#- Each review once for each of its kept columns, but for those that identify people. -#}
{% macro attributed_reviews() -%}
    select
        reviews.review_key,
        reviews.stars,
        reviews.reviewed_at,
        reviews.product,
        attributes.name,
        attributes.value
    from {{ source('polarity_public', 'review_attributes') }} as attributes
    inner join {{ source('polarity_public', 'reviews') }} as reviews on attributes.review_key = reviews.review_key
    where attributes.name not in (select name from {{ source('polarity_rules', 'identifying_columns') }})
{%- endmacro %}

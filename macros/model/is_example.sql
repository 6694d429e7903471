{#- Whether a review is learned from. With a pinned model, none is. -#}
{% macro is_example() -%}
    review_key in (select examples.review_key from {{ ref('polarity_rules', 'examples') }} as examples)
{%- endmacro %}

{#- Whether a review is one of the examples that meet a condition. With a pinned model, none is. -#}
{% macro is_example(condition='true') -%}
    review_key in (
        select examples.review_key from {{ ref('polarity_rules', 'examples') }} as examples
        where {{ condition }}
    )
{%- endmacro %}

{#- Whether a review is an example that meets a condition. With a pinned model, none is. -#}
{% macro is_example(condition='true') -%}
    review_key in (
        select chosen.review_key from {{ ref('polarity_rules', 'examples') }} as chosen
        where {{ condition }}
    )
{%- endmacro %}

{#- Whether a review has a row of fit_examples that meets a condition. With a pinned model, none has. -#}
{% macro is_example(condition='true') -%}
    review_key in (
        select fitted.review_key from {{ ref('polarity_rules', 'fit_examples') }} as fitted
        where {{ condition }}
    )
{%- endmacro %}

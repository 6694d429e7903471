{#- One row for each token of some texts. Each keeps its text's lists beside it, for cutting windows. -#}
{% macro example_positions(texts) -%}
    {%- set tokenized -%}
        (
            select {{ texts }}.*, tokens.terms, tokens.breaks
            from {{ ref('polarity_rules', 'stg_tokens') }} as tokens
            inner join {{ texts }} on tokens.review_key = {{ texts }}.review_key
        )
    {%- endset -%}
    {{ token_positions(tokenized) }}
{%- endmacro %}

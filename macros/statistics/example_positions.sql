{#- One row for each token of some texts. Each keeps its text's lists beside it, for cutting windows. -#}
{% macro example_positions(texts) -%}
    select
        {{ texts }}.*,
        tokens.terms,
        tokens.breaks,
        {{ unnest_positions('tokens.terms') }}
    from {{ ref('polarity_rules', 'stg_tokens') }} as tokens
    inner join {{ texts }} on tokens.review_key = {{ texts }}.review_key
    {{ row_estimate() }}
{%- endmacro %}

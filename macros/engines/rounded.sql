{#- Stored figures are rounded, so that a difference in the last bit never decides anything. -#}
{% macro rounded(number) -%}
    {{- adapter.dispatch('rounded', 'polarity_rules')(number) -}}
{%- endmacro %}

{% macro default__rounded(number) -%}
    round(cast({{ number }} as double), 4)
{%- endmacro %}

{#- Spark rounds the printed digits and DuckDB the scaled number, which can part at a half. -#}
{% macro spark__rounded(number) -%}
    (round(cast({{ number }} as double) * 1e4) / 1e4)
{%- endmacro %}

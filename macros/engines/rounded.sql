{#- Stored figures are rounded, so that a difference in the last bit never decides anything. -#}
{% macro rounded(number) -%}
    {{- adapter.dispatch('rounded', 'polarity_rules')(number) -}}
{%- endmacro %}

{% macro default__rounded(number) -%}
    round(cast({{ number }} as double), 4)
{%- endmacro %}

{#- DuckDB rounds the binary value, and Spark's round the printed digits, so they part at 0.12345.
    format_number is DuckDB's way, except at a true half, which only a multiple of 1/32 can be. -#}
{% macro spark__rounded(number) -%}
    {%- set value = 'cast(' ~ number ~ ' as double)' -%}
    if(
        mod({{ value }} * 32, 1) = 0,
        round({{ value }}, 4),
        cast(format_number({{ value }}, '0.0000') as double)
    )
{%- endmacro %}

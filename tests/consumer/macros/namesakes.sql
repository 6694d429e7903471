{% macro rounded(number) -%}
    floor({{ number }})
{%- endmacro %}

{% macro pattern_text() -%}
    'plaid'
{%- endmacro %}

{% macro element(symbol) -%}
    'iron'
{%- endmacro %}

{% test holds(model) %}
    select 'nothing' as held
{% endtest %}

{#- How many shares of the masks are counted, one after another. On DuckDB the smaller hash tables
    save a quarter of the time, and a prime evens the shares. On Spark each would cost a shuffle. -#}
{% macro counting_passes() -%}
    {{- adapter.dispatch('counting_passes', 'polarity_rules')() -}}
{%- endmacro %}

{% macro default__counting_passes() -%}
    13
{%- endmacro %}

{% macro spark__counting_passes() -%}
    1
{%- endmacro %}

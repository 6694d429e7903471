{#- A hash of 64 bits, for telling values apart. Engines differ in it, so it is never stored. -#}
{% macro long_hash(value) -%}
    {{- adapter.dispatch('long_hash', 'polarity_rules')(value) -}}
{%- endmacro %}

{% macro default__long_hash(value) -%}
    hash({{ value }})
{%- endmacro %}

{% macro spark__long_hash(value) -%}
    xxhash64({{ value }})
{%- endmacro %}

{#- Any text as a SQL string. -#}
{% macro text_literal(text) -%}
    {{- adapter.dispatch('text_literal', 'polarity_rules')(text | string) -}}
{%- endmacro %}

{% macro default__text_literal(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}

{% macro spark__text_literal(text) -%}
    '{{ text | replace('\\', '\\\\') | replace("'", "\\'") }}'
{%- endmacro %}

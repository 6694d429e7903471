{#- One number for a pair of terms, above every term's own code. -#}
{% macro phrase_code(first, second) -%}
    cast({{ first }} as bigint) * 2147483648 + {{ second }}
{%- endmacro %}

{#- The slot with a pattern's longest term, which is likely to be its rarest. -#}
{% macro anchor_slot() -%}
    case greatest({% for slot in range(1, 7) %}length(n{{ slot }}){{ ', ' if not loop.last }}{% endfor %})
        {%- for slot in range(1, 7) %}
            when length(n{{ slot }}) then {{ slot }}
        {%- endfor %}
    end
{%- endmacro %}

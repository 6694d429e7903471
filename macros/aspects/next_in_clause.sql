{#- The item of a review's list that is `steps` after `position`, or 0 if a break comes first. -#}
{% macro next_in_clause(rows, items, steps) -%}
    case
        when
            {%- for step in range(1, steps + 1) %}
                {{ 'and' if not loop.first }} {{ element(rows ~ '.breaks', rows ~ '.position + ' ~ step) }} = 0
            {%- endfor %}
            then {{ element(rows ~ '.' ~ items, rows ~ '.position + ' ~ steps) }}
        else 0
    end
{%- endmacro %}

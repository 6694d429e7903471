{#- Patterns whose slots n1 to n6 hold terms, with the terms' codes beside them as c1 to c6.
    An empty slot is 0, and a term that is in no review is -1. -#}
{% macro coded_patterns(patterns, terms) -%}
    select
        {{ patterns }}.*
        {%- for slot in range(1, 7) %},
            case
                when {{ patterns }}.n{{ slot }} is null then 0
                else coalesce(slot_{{ slot }}.term_code, -1)
            end as c{{ slot }}
        {%- endfor %}
    from {{ patterns }}
    {%- for slot in range(1, 7) %}
        left join {{ terms }} as slot_{{ slot }}
            on {{ patterns }}.n{{ slot }} = slot_{{ slot }}.term and slot_{{ slot }}.is_first_spelling
    {%- endfor %}
{%- endmacro %}

{#- The mask of the slots from which a rule reaches a position. To the left that is its clause.
    To the right it is its sentence, since a comma often stands before "but". -#}
{% macro scope_mask(breaks, position) -%}
    case
        {%- for distance, mask in ((0, 0), (-1, 8), (-2, 24)) %}
            when {{ element(breaks, position ~ ' + ' ~ distance) }} > 0 then {{ mask }}
        {%- endfor %}
        else 56
    end + case
        {%- for distance, mask in ((1, 0), (2, 4), (3, 6)) %}
            when {{ element(breaks, position ~ ' + ' ~ distance) }} > 1 then {{ mask }}
        {%- endfor %}
        else 7
    end
{%- endmacro %}

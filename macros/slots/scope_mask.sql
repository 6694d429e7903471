{#- Whether a break parts a slot from the next one towards the clue. To the left a rule reaches as far
    as its clause. To the right it reaches as far as its sentence, since a comma often stands before "but". -#}
{% macro is_parted(breaks, position, slot) -%}
    {{ element(breaks, position ~ ' + ' ~ (slot - 3)) }} > {{ 0 if slot <= 3 else 1 }}
{%- endmacro %}

{#- The mask of the slots from which a rule reaches a position. -#}
{% macro scope_mask(breaks, position) -%}
    {%- for side in ((3, 2, 1), (4, 5, 6)) %}
        {%- set reached = namespace(mask=0) %}
        case
            {%- for slot in side %}
                when {{ is_parted(breaks, position, slot) }} then {{ reached.mask }}
                {%- set reached.mask = reached.mask + 2 ** (6 - slot) %}
            {%- endfor %}
            else {{ reached.mask }}
        end {{ '+' if loop.first }}
    {%- endfor %}
{%- endmacro %}

{#- Whether a rule reaches a position. Unlike scope_mask, this reads only the breaks that it spans. -#}
{% macro is_in_scope(breaks, position, rule) -%}
    case
        {%- for slot in (3, 2, 1, 4, 5, 6) %}
            when
                {{ rule }}.{{ 'reach_before' if slot <= 3 else 'reach_after' }} >= {{ 4 - slot if slot <= 3 else slot - 3 }}
                and {{ is_parted(breaks, position, slot) }}
                then false
        {%- endfor %}
        else true
    end
{%- endmacro %}

{#- The slots n1 to n6 as people read them: `*` is the clue, and `_` an empty slot within. -#}
{% macro pattern_text() -%}
    concat_ws(
        ' ',
        n1,
        case when n2 is not null then n2 when n1 is not null then '_' end,
        case when n3 is not null then n3 when n1 is not null or n2 is not null then '_' end,
        '*',
        case when n4 is not null then n4 when n5 is not null or n6 is not null then '_' end,
        case when n5 is not null then n5 when n6 is not null then '_' end,
        n6
    )
{%- endmacro %}

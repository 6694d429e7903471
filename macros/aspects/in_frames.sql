{#- Each row twice, with the `frame` that it falls in and its `place` there, counting from 0.
    Frame n has the positions from (2n - 1) * reach to just before (2n + 3) * reach. -#}
{% macro in_frames(rows, reach) -%}
    {%- for shift in (0, 1) %}
        select
            *,
            cast(floor((position + {{ reach }}) / {{ 2 * reach }}) as int) - {{ shift }} as frame,
            (position + {{ reach }}) % {{ 2 * reach }} + {{ shift * 2 * reach }} as place
        from {{ rows }}
        {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

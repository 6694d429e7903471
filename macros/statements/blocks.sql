{#- To find the span that holds a token, join on its review and its block of 64 tokens: on the review
    alone, a long one would take for ever. A span of up to 40 tokens reaches into two blocks at most. -#}
{% macro block_of(position) -%}
    (({{ position }}) >> 6)
{%- endmacro %}

{#- Each row of `spans`, which have a position and a length, once for each block that it reaches into. -#}
{% macro in_blocks(spans) -%}
    select spans.*, {{ block_of('spans.position') }} + steps.n as block
    from {{ spans }} as spans
    inner join {{ numbers('steps', 0, 1) }}
        on {{ block_of('spans.position') }} + steps.n <= {{ block_of('spans.position + spans.length - 1') }}
{%- endmacro %}

{#- The condition on which a row of `tokens` joins the row of `in_blocks` that holds it. -#}
{% macro is_within(tokens, blocks) -%}
    {{ blocks }}.review_key = {{ tokens }}.review_key
    and {{ blocks }}.block = {{ block_of(tokens ~ '.position') }}
    and {{ tokens }}.position between {{ blocks }}.position and {{ blocks }}.position + {{ blocks }}.length - 1
{%- endmacro %}

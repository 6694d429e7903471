{#- A text in which, within each match of `pattern` that does not match `unless`, every `hidden`
    character is an x. The matches are fenced with a noncharacter, which makes them every second piece. -#}
{% macro hide_matches(text, pattern, unless, hidden) -%}
    {%- set literal = polarity_rules.text_literal -%}
    {{- adapter.dispatch('hide_matches', 'polarity_rules')(
        text, literal(pattern), literal(unless), literal(hidden), '\ufdd0'
    ) -}}
{%- endmacro %}

{% macro default__hide_matches(text, pattern, unless, hidden, fence) -%}
    list_aggregate(list_transform(
        string_split(regexp_replace(replace({{ text }}, '{{ fence }}', ' '), {{ pattern }}, '{{ fence }}\0{{ fence }}', 'g'), '{{ fence }}'),
        lambda piece, place: case
            when place % 2 = 1 then piece
            when regexp_matches(piece, {{ unless }}) then piece
            else regexp_replace(piece, {{ hidden }}, 'x', 'g')
        end
    ), 'string_agg', '')
{%- endmacro %}

{% macro spark__hide_matches(text, pattern, unless, hidden, fence) -%}
    array_join(transform(
        split(regexp_replace(replace({{ text }}, '{{ fence }}', ' '), {{ pattern }}, '{{ fence }}$0{{ fence }}'), '{{ fence }}'),
        (piece, place) -> case
            when place % 2 = 0 then piece
            when regexp_like(piece, {{ unless }}) then piece
            else regexp_replace(piece, {{ hidden }}, 'x')
        end
    ), '')
{%- endmacro %}

{#- One row for each token of some texts: their columns, with its `position` and its term's `code`. -#}
{% macro token_positions(texts) -%}
    {{- adapter.dispatch('token_positions', 'polarity_rules')(texts) -}}
{%- endmacro %}

{#- DuckDB knows nothing of a list's items, so this tells it two things that change no row. There are
    many, or it would hash every token to look up a small table. And `abs` gives the codes bounds,
    with which a join on them is a look-up in an array. -#}
{% macro default__token_positions(texts) -%}
    select
        texts.*,
        abs(unnest(texts.terms)) as code,
        cast(generate_subscripts(texts.terms, 1) as int) as position
    from {{ texts }} as texts
    {{ polarity_rules.row_estimate() }}
{%- endmacro %}

{% macro spark__token_positions(texts) -%}
    select texts.*, {{ polarity_rules.unnest_positions('texts.terms') }} from {{ texts }} as texts
{%- endmacro %}

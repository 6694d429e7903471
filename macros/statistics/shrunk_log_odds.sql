{#- The log-odds of two counts, after adding `reviews` more that split as `expected` does. -#}
{% macro shrunk_log_odds(yes, no, expected, reviews) -%}
    ln(
        ({{ yes }} + {{ reviews }} * {{ probability(expected) }})
        / ({{ no }} + {{ reviews }} * {{ probability('-(' ~ expected ~ ')') }})
    )
{%- endmacro %}

{#- How good a quote is: it fits, its score is strong, its review is a sentence or two long, and above
    all the rating bears the score out. `fit` is at most 1. -#}
{% macro clarity(fit, score, token_count, is_borne_out) -%}
    {%- set ideal_tokens = 20 -%}
    {%- set strength = '(1 + least(abs(%s), 2) / 8)' % score -%}
    {%- set oddness = '(1 + abs(ln(greatest(%s, 1) / %s)) / 4)' % (token_count, ideal_tokens) -%}
    {{ rounded('case when %s then 2 else 0 end + (%s) * %s / %s' % (is_borne_out, fit, strength, oddness)) }}
{%- endmacro %}

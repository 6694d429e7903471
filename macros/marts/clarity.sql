{#- How good a quote is: it fits well, its review is about a sentence or two long, and above all the
    rating bears its score out. -#}
{% macro clarity(fit, token_count, is_borne_out) -%}
    {%- set ideal_tokens = 20 -%}
    {{ rounded(
        'case when %s then 1 else 0 end + %s / (1 + abs(%s)) / (1 + abs(ln(greatest(%s, 1) / %s)) / 4)'
        % (is_borne_out, fit, fit, token_count, ideal_tokens)
    ) }}
{%- endmacro %}

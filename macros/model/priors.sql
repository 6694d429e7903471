{#- What holds before any review. Learning starts from these, and the default model is made of them. -#}

{#- A word's value, plain or negated. The rest of a negator's scope leans negative, so the "bad" of
    "not a bad one" is reversed and a half, to outweigh it. -#}
{% macro value_as_used(listed_value, is_negated) -%}
    {{ listed_value }} * case when not ({{ is_negated }}) then 1 when {{ listed_value }} < 0 then -1.5 else -1 end
{%- endmacro %}

{#- The slope from a score to its log-odds, in most corpora. -#}
{% macro usual_slope() -%}
    2.2
{%- endmacro %}

{#- Two decimals keep a saved model short, and small changes out of its diffs. -#}
{% macro saved_weight(weight) -%}
    floor({{ weight }} * 100 + 0.500001) / 100
{%- endmacro %}

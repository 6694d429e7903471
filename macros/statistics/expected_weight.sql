{#- A word's weight under a rule, before that pair's own counts: the rule's pull of the way from
    the word's plain weight to its negated one. -#}
{% macro expected_weight(words, pulls) -%}
    {{ words }}.counted_weight
    + {{ pulls }}.pull * ({{ words }}.negated_weight - {{ words }}.counted_weight)
{%- endmacro %}

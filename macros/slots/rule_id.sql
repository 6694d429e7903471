{#- A rule is its words on each side, whatever the gaps, so its id is the same in every build. -#}
{% macro rule_id() -%}
    left(md5(concat_ws(' ', prior_polarity, n1, n2, n3, '*', n4, n5, n6)), 12)
{%- endmacro %}

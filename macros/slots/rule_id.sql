{#- A rule is its words on each side, whatever the gaps. -#}
{% macro rule_words() -%}
    concat_ws(' ', n1, n2, n3, '*', n4, n5, n6)
{%- endmacro %}

{#- So its id is the same in every build. -#}
{% macro rule_id(polarity) -%}
    left(md5(concat_ws(' ', {{ polarity }}, {{ rule_words() }})), 12)
{%- endmacro %}

{#- A score as a probability. asinh flattens the tails, where some ratings always belie their text. -#}
{% macro calibrated(score, slope) -%}
    {{ probability(slope ~ ' * asinh(' ~ score ~ ')') }}
{%- endmacro %}

{#- What one feature of a text counts for. The root keeps long texts from drowning short ones in
    the fit, and the 10 keeps one more word from diluting a text of two. -#}
{% macro length_scale(length) -%}
    1 / sqrt({{ length }} + 10)
{%- endmacro %}

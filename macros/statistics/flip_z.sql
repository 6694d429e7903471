{#- The signed root of the likelihood ratio. Unlike the usual z, it holds for small counts. -#}
{% macro flip_z(support, flips, expected) -%}
    sign({{ flips }} - {{ expected }}) * sqrt(2 * abs(
        {{ flips }} * ln(greatest({{ flips }}, 1) / {{ expected }})
        + ({{ support }} - {{ flips }})
        * ln(greatest({{ support }} - {{ flips }}, 1) / ({{ support }} - {{ expected }}))
    ))
{%- endmacro %}

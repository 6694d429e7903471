{#- What to multiply one class's total by, so that both become their harmonic mean. -#}
{% macro class_scale(own, other) -%}
    coalesce(2 * {{ other }} / nullif(cast({{ own }} + {{ other }} as double), 0), 0)
{%- endmacro %}

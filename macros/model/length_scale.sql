{#- What one feature of a text counts for. The root keeps long texts from drowning short ones in
    the fit, and the 10 keeps one more word from diluting a text of two. A clause dilutes its words
    too: "Awful." is a verdict, and the "awful" of a long story is a detail. A usual clause has 8. -#}
{% macro length_scale(length, clause_length=none, dilution=none) -%}
    1 / sqrt(
        ({{ length }} + 10)
        {%- if clause_length %}
            * (1 + {{ dilution }} * cast({{ clause_length }} as double)) / (1 + {{ dilution }} * 8)
        {%- endif %}
    )
{%- endmacro %}

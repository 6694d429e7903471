{#- The recent past, against which a rise is measured. -#}
{% macro half_year() -%}
    182
{%- endmacro %}

{#- What happens to one topic within this many days is one event. -#}
{% macro three_weeks() -%}
    21
{%- endmacro %}

{#- The Poisson log likelihood ratio of x complaints where m were expected, or 0 if they are no more. -#}
{% macro evidence(x, m) -%}
    case when {{ x }} > {{ m }} then {{ rounded('%s * ln(%s / %s) - %s + %s' % (x, x, m, x, m)) }} else 0 end
{%- endmacro %}

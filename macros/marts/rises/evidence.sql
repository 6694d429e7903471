{#- The recent past, against which a rise is measured. -#}
{% macro half_year() -%}
    182
{%- endmacro %}

{#- What happens to one topic within this many days is one event. -#}
{% macro three_weeks() -%}
    21
{%- endmacro %}

{#- How far x complaints stand above m, in standard deviations. The root steadies a Poisson count's
    variance, so a topic that was rare before does not look the sharper for that alone. -#}
{% macro count_z(x, m) -%}
    {{ rounded('2 * (sqrt(%s) - sqrt(%s))' % (x, m)) }}
{%- endmacro %}

{#- The Poisson log likelihood ratio of x complaints where m were expected, or 0 if they are no more. -#}
{% macro evidence(x, m) -%}
    case when {{ x }} > {{ m }} then {{ rounded('%s * ln(%s / %s) - %s + %s' % (x, x, m, x, m)) }} else 0 end
{%- endmacro %}

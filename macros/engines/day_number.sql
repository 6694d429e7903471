{#- A date as a count of days, which can be subtracted and used in a window's range. -#}
{% macro day_number(day) -%}
    {{- adapter.dispatch('day_number', 'polarity_rules')(day) -}}
{%- endmacro %}

{% macro default__day_number(day) -%}
    cast({{ day }} - date '1970-01-01' as int)
{%- endmacro %}

{% macro spark__day_number(day) -%}
    unix_date({{ day }})
{%- endmacro %}

{#- And back. -#}
{% macro day_date(number) -%}
    (date '1970-01-01' + cast({{ number }} as int))
{%- endmacro %}

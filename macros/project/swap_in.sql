{#- Give this model's name to a relation that was made beside it, in place of any that has it. -#}
{% macro swap_in(made, existing) -%}
    {%- if existing %}
        drop {{ existing.type }} {{ existing }};
    {%- endif %}
    alter {{ made.type }} {{ made }} rename to {{ adapter.quote(this.identifier) }};
{%- endmacro %}

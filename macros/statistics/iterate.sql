{#- The hooks of a table whose query is one step of a solver. The pre-hook runs every step but the
    last, each on the rows of the one before, and dbt's own statement is the last. -#}

{#- An input of the step. While the table is built, this is a copy that `iterate` keeps. -#}
{% macro step_input(name) -%}
    {%- set relation = ref('polarity_rules', name) -%}
    {{- 'polarity_step_' ~ name if polarity_rules.is_building() else relation -}}
{%- endmacro %}

{#- The pre-hook. The step replaces the input `state`, and `fixed` is computed once for all steps. -#}
{% macro iterate(steps, state, fixed) -%}
    {%- if polarity_rules.is_building() -%}
        {%- set view = 'create or replace temporary view polarity_step_{} as select * from {}' -%}
        {%- set copy = polarity_rules.scratch_table(0, 'select * from ' ~ ref('polarity_rules', fixed)) -%}
        {%- do run_query(view.format(fixed, copy)) -%}
        {%- do run_query(view.format(state, ref('polarity_rules', state))) -%}
        {%- for number in range(1, steps | int) -%}
            {%- do run_query(view.format(state, polarity_rules.scratch_table(number, model.compiled_code))) -%}
        {%- endfor -%}
    {%- endif -%}
{%- endmacro %}

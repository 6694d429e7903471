{#- Inside another project, turn off the optimizers that profiles.yml turns off in this one, and
    only while a model of ours runs. -#}
{% macro keep_join_order(is_running) -%}
    {%- if execute and project_name != 'polarity_rules' -%}
        {{- adapter.dispatch('keep_join_order', 'polarity_rules')(is_running) -}}
    {%- endif -%}
{%- endmacro %}

{#- The setting is the whole database's, so the last of our models to finish restores it. Threads
    share only `graph`. Outside a model, this clears up after any that failed. -#}
{% macro default__keep_join_order(is_running) -%}
    {%- set running = graph.setdefault('polarity_running_models', []) -%}
    {%- if is_running -%}
        {%- do running.append(model.unique_id) -%}
        set disabled_optimizers = 'join_order,build_side_probe_side'
    {%- elif running -%}
        {%- do running.remove(model.unique_id) if model.unique_id in running else running.clear() -%}
        {%- set theirs = dict(target.config_options or {}, **(target.settings or {})) -%}
        {%- if not running -%}
            set disabled_optimizers = {{ polarity_rules.text_literal(theirs.get('disabled_optimizers', '')) }}
        {%- endif -%}
    {%- endif -%}
{%- endmacro %}

{% macro spark__keep_join_order(is_running) -%}
{%- endmacro %}

{#- Windows, each beside every pattern that it matches. Trying each mask makes that a join on equality. -#}
{% macro join_patterns(windows, patterns) -%}
    (
        select {{ windows }}.*, masks.mask
        from {{ windows }}
        cross join (select distinct mask from {{ patterns }}) as masks
    ) as {{ windows }}
    inner join {{ patterns }}
        on {{ windows }}.mask = {{ patterns }}.mask and {{ matches(windows, windows ~ '.mask', patterns) }}
{%- endmacro %}

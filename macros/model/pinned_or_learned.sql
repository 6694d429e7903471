{#- A table of the model: the pinned model's rows (of some kinds) or, with none pinned, those learned. -#}
{% macro pinned_or_learned(learned, kinds=none) -%}
    {%- set pinned = source('polarity_rules', 'pinned_model') -%}
    select kind, entry, polarity, weight, note, support from {{ pinned }}
    {%- if kinds %}
        where kind in ('{{ kinds | join("', '") }}')
    {%- endif %}
    union all
    select
        kind,
        entry,
        cast(polarity as string) as polarity,
        cast(weight as double) as weight,
        cast(note as string) as note,
        cast(support as bigint) as support
    from {{ learned }}
    where (select count(*) from {{ pinned }}) = 0
{%- endmacro %}

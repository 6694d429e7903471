{#- Some rules, less those that a person has vetoed and with those forced. A veto holds at every distance.
    `rules` has the columns pattern, action, polarity, multiplier and support. -#}
{% macro overridden_rules(rules) -%}
    {%- set overrides = ref('polarity_rules', 'stg_overrides') -%}
    select
        {{ rules }}.pattern,
        {{ rules }}.action,
        case vetoes.polarity
            when 'positive' then 'negative'
            when 'negative' then 'positive'
            else {{ rules }}.polarity
        end as polarity,
        {{ rules }}.multiplier,
        {{ rules }}.support
    from {{ rules }}
    left join (
        select
            replace(entry, '_ ', '') as words,
            case when count(distinct polarity) = 1 then max(polarity) else 'both' end as polarity
        from {{ overrides }}
        where kind = 'rule' and action = 'veto'
        group by replace(entry, '_ ', '')
    ) as vetoes on replace({{ rules }}.pattern, '_ ', '') = vetoes.words
    where vetoes.polarity is null or vetoes.polarity not in ('both', coalesce({{ rules }}.polarity, 'both'))
    union all
    select entry as pattern, 'forced' as action, polarity, -1 as multiplier, null as support
    from {{ overrides }}
    where kind = 'rule' and action = 'force' and {{ var('polarity_use_rules') }}
{%- endmacro %}

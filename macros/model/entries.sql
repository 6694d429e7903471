{#- The rows of a model, as both the learned one and the default one write them. Each gives the columns
    kind, entry, polarity, weight, note and support. -#}

{#- `rules` has the columns of learned_rules, and `words` has term, word_class and prior_polarity. -#}
{% macro entries_of_rules(rules, words) -%}
    select 'rule' as kind, pattern as entry, polarity, multiplier as weight, action as note, support
    from {{ rules }}
    union all
    select
        'clue' as kind, term as entry, prior_polarity as polarity, null as weight,
        case when word_class in ('lexicon', 'forced') then word_class else 'learned' end as note,
        null as support
    from {{ words }}
    where prior_polarity is not null
    union all
    select 'lexicon' as kind, word as entry, null as polarity, value as weight, null as note, null as support
    from {{ source('polarity_rules', 'lexicon') }}
{%- endmacro %}

{#- `weights` has kind, entry, fitted_weight, word_class and support. A forced phrase is added, which
    outweighs its own words, plain or negated, by a clear word's weight. -#}
{% macro entries_of_weights(weights) -%}
    select
        kind, entry, null as polarity, fitted_weight as weight,
        case when kind = 'word' and word_class in ('lexicon', 'forced', 'untagged') then 'opinion' end as note,
        support
    from {{ weights }}
    union all
    select
        'phrase' as kind, entry, null as polarity, {{ rounded('sign * size') }} as weight, null as note,
        null as support
    from (
        select
            forced.entry,
            case when forced.polarity = 'positive' then 1 else -1 end as sign,
            {{ var('polarity_lexicon_log_odds') }} / 2 + coalesce(sum(
                case
                    when (words.fitted_weight > 0) != (forced.polarity = 'positive') then abs(words.fitted_weight)
                end
            ), 0) as size
        from {{ ref('polarity_rules', 'stg_overrides') }} as forced
        cross join {{ numbers('parts', 1, 2) }}
        left join {{ weights }} as words on split_part(forced.entry, ' ', parts.n) = words.entry
        where forced.kind = 'phrase' and forced.action = 'force'
        group by forced.entry, forced.polarity
    ) as forced_phrases
{%- endmacro %}

{#- `calibration` is one row of slope and unknown_score. -#}
{% macro entries_of_settings(calibration) -%}
    {#- A word outside the lexicon is an opinion too, if it is this many times as strong. -#}
    {%- set topic_factor = 3 -%}
    select 'setting' as kind, name as entry, null as polarity, null as weight, value as note, null as support
    from {{ source('polarity_rules', 'settings') }}
    where name in ('language', 'languages')
    {%- for name, value in (
        ('calibration', 'slope'), ('unknown_score', 'unknown_score'),
        ('opinion_weight', var('polarity_opinion_weight')),
        ('topic_opinion_weight', topic_factor ~ ' * ' ~ var('polarity_opinion_weight')),
        ('clause_dilution', var('polarity_clause_dilution')),
    ) %}
        union all
        select
            'setting' as kind, '{{ name }}' as entry, null as polarity, {{ value }} as weight, null as note,
            null as support
        from {{ calibration }}
    {%- endfor %}
{%- endmacro %}

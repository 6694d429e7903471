-- The part of the model that says what each feature adds, with the settings that scoring needs.
{#- A word outside the lexicon is an opinion too, if it is this many times as strong. #}
{%- set topic_factor = 3 %}

with weights as (
    select * from {{ ref('polarity_rules', 'kept_weights') }}
),

stems as (
    select * from {{ ref('polarity_rules', 'stem_weights') }}
),

forced as (
    select * from {{ ref('polarity_rules', 'stg_overrides') }}
    where kind = 'phrase' and action = 'force'
),

settings as (
    select * from {{ source('polarity_rules', 'settings') }}
    where name in ('language', 'languages')
),

calibration as (
    select * from {{ ref('polarity_rules', 'calibration') }}
),

-- A forced phrase outweighs its own words, plain or negated, by a clear word's weight.
forced_phrases as (
    select
        forced.entry,
        case when forced.polarity = 'positive' then 1 else -1 end as sign,
        {{ var('polarity_lexicon_log_odds') }} / 2 + coalesce(sum(
            case
                when (weights.fitted_weight > 0) != (forced.polarity = 'positive')
                    then abs(weights.fitted_weight)
            end
        ), 0) as size
    from forced
    cross join {{ numbers('parts', 1, 2) }}
    left join weights on split_part(forced.entry, ' ', parts.n) = weights.entry
    group by forced.entry, forced.polarity
),

learned as (
    select
        kind,
        entry,
        null as polarity,
        fitted_weight as weight,
        case when kind = 'word' and word_class in ('lexicon', 'forced', 'untagged') then 'opinion' end
            as note,
        support
    from weights
    union all
    select
        'phrase' as kind, entry, null as polarity, {{ rounded('sign * size') }} as weight, null as note,
        null as support
    from forced_phrases
    union all
    select kind, entry, null as polarity, weight, null as note, support from stems
    union all
    select 'setting' as kind, name as entry, null as polarity, null as weight, value as note, null as support
    from settings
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
        from calibration
    {%- endfor %}
)

{{ pinned_or_learned('learned', ['word', 'negated', 'phrase', 'negated_phrase', 'stem', 'setting']) }}

-- The part of the model that says where rules fire: the lexicon's spellings, the clues and the rules.
with lexicon as (
    select * from {{ source('polarity_rules', 'lexicon') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

rules as (
    select * from {{ ref('polarity_rules', 'learned_rules') }}
),

learned as (
    select 'rule' as kind, pattern as entry, polarity, multiplier as weight, action as note, support
    from rules
    union all
    select
        'clue' as kind, term as entry, prior_polarity as polarity, null as weight,
        case when word_class in ('lexicon', 'forced') then word_class else 'learned' end as note,
        null as support
    from priors
    where prior_polarity is not null
    union all
    select 'lexicon' as kind, word as entry, null as polarity, value as weight, null as note, null as support
    from lexicon
)

{{ pinned_or_learned('learned', ['rule', 'clue', 'lexicon']) }}

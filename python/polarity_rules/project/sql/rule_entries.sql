-- Compiled by dbt: edit the model, then run `make sql`. Reads: learned_rules lexicon pinned_model word_priors
-- The part of the model that says where rules fire: the lexicon's spellings, the clues and the rules.
with lexicon as (
    select * from lexicon
),
priors as (
    select * from word_priors
),
rules as (
    select * from learned_rules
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
select kind, entry, polarity, weight, note, support from pinned_model
    where kind in ('rule', 'clue', 'lexicon')
    union all
    select
        kind,
        entry,
        cast(polarity as string) as polarity,
        cast(weight as double) as weight,
        cast(note as string) as note,
        cast(support as bigint) as support
    from learned
    where (select count(*) from pinned_model) = 0

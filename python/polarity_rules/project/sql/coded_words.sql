-- Compiled by dbt: edit the model, then run `make sql`. Reads: model_settings rule_entries terms weight_entries
-- Every term, with what it weighs plain and negated, and the weight from which it is an opinion. One
-- with no weight of its own takes its stem's.
with entries as (
    select
            max(case when kind = 'word' then weight end) as word_weight,
            max(case when kind = 'negated' then weight end) as negated_weight,
        bool_or(note = 'opinion') as is_opinion,
        entry
    from weight_entries
    where kind in ('word', 'negated')
    group by entry
),
stems as (
    select * from weight_entries
    where kind = 'stem'
),
clues as (
    select * from rule_entries
    where kind = 'clue'
),
settings as (
    select * from model_settings
),
terms as (
    select * from terms
    where term_code is not null
)
select
    terms.term_code,
    terms.term as word,
    -- The same for every term, and here so that scoring needs no join for it.
    settings.clause_dilution,
    coalesce(entries.word_weight, stems.weight, 0) as weight,
    coalesce(entries.negated_weight, 0) as negated_weight,
    case
        when entries.is_opinion or stems.entry is not null then settings.opinion_weight
        else settings.topic_opinion_weight
    end as opinion_weight,
    -- An opinion that is reversed is still one, however few reviews reverse it.
    case
        when
            entries.is_opinion
            and abs(entries.word_weight) >= settings.opinion_weight
            and entries.word_weight * entries.negated_weight < 0
            then 0
        else settings.opinion_weight
    end as negated_opinion_weight,
    coalesce(
        clues.polarity,
        case
            when coalesce(entries.word_weight, stems.weight, -entries.negated_weight) > 0 then 'positive'
            else 'negative'
        end
    ) as prior_polarity
from terms
left join entries on terms.term = entries.entry
left join stems on terms.stem = stems.entry
left join clues on terms.term = clues.entry
cross join settings

-- Every term, with what it weighs plain and negated, and the weight from which it is an opinion. One
-- with no weight of its own takes its stem's.
with entries as (
    select
        {%- for kind in ('word', 'negated') %}
            max(case when kind = '{{ kind }}' then weight end) as {{ kind }}_weight,
        {%- endfor %}
        bool_or(note = 'opinion') as is_opinion,
        entry
    from {{ ref('polarity_rules', 'weight_entries') }}
    where kind in ('word', 'negated')
    group by entry
),

stems as (
    select * from {{ ref('polarity_rules', 'weight_entries') }}
    where kind = 'stem'
),

clues as (
    select * from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'clue'
),

settings as (
    select * from {{ ref('polarity_rules', 'model_settings') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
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

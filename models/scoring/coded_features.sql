-- What a token can count as: a word alone, or the word together with a phrase that it ends.
-- Each has the weights of both, and the weight from which it is an opinion.
with entries as (
    select * from {{ ref('polarity_rules', 'weight_entries') }}
),

clues as (
    select * from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'clue'
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
    where term_code is not null
),

-- A model from before release 0.4 lacks the last two, and had these values.
settings as (
    select
        {{ model_setting('opinion_weight') }} as opinion_weight,
        coalesce({{ model_setting('topic_opinion_weight') }}, 2.5 * {{ model_setting('opinion_weight') }})
            as topic_opinion_weight,
        coalesce({{ model_setting('clause_dilution') }}, 0) as clause_dilution
    from entries
    where kind = 'setting'
),

-- A term with no weight of its own takes its stem's.
words as (
    select
        terms.term_code,
        terms.term as word,
        coalesce(plain.weight, stems.weight, 0) as weight,
        coalesce(negated.weight, 0) as negated_weight,
        case
            when plain.note = 'opinion' or stems.entry is not null then settings.opinion_weight
            else settings.topic_opinion_weight
        end as opinion_weight,
        -- An opinion that is reversed is still one, however few reviews reverse it.
        case
            when
                plain.note = 'opinion'
                and abs(plain.weight) >= settings.opinion_weight
                and plain.weight * negated.weight < 0
                then 0
            else settings.opinion_weight
        end as negated_opinion_weight,
        case
            when clues.polarity is not null then clues.polarity
            when coalesce(plain.weight, stems.weight, -negated.weight) > 0 then 'positive'
            else 'negative'
        end as prior_polarity,
        settings.clause_dilution
    from terms
    left join entries as plain on terms.term = plain.entry and plain.kind = 'word'
    left join entries as negated on terms.term = negated.entry and negated.kind = 'negated'
    left join entries as stems on terms.stem = stems.entry and stems.kind = 'stem'
    left join clues on terms.term = clues.entry
    cross join settings
),

phrases as (
    select
        *,
        row_number() over (order by kind, entry) as phrase_number
    from entries
    where kind in ('phrase', 'negated_phrase')
)

-- The model's phrases are numbered first, so that a key stays the same when reviews bring new terms.
select
    cast(phrases.phrase_number as int) as feature_key,
    words.*,
    phrases.entry as phrase,
    first.term_code as first_code,
    phrases.kind = 'negated_phrase' as is_phrase_negated,
    phrases.weight as phrase_weight
from phrases
inner join terms as first on split_part(phrases.entry, ' ', 1) = first.term
inner join words on split_part(phrases.entry, ' ', 2) = words.word
union all
select
    cast((select count(*) from phrases) + 1 + words.term_code as int) as feature_key,
    words.*,
    null as phrase,
    null as first_code,
    false as is_phrase_negated,
    0 as phrase_weight
from words

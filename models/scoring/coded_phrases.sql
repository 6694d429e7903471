-- The model's phrases, with codes. A phrase is an opinion as readily as either of its words.
with entries as (
    select
        *,
        cast(row_number() over (order by entry) as int) as phrase_key
    from {{ ref('polarity_rules', 'weight_entries') }}
    where kind = 'phrase'
),

words as (
    select * from {{ ref('polarity_rules', 'coded_words') }}
)

select
    {{ phrase_code('first.term_code', 'second.term_code') }} as phrase_code,
    entries.phrase_key,
    entries.entry as phrase,
    entries.weight,
    first.opinion_weight
from entries
inner join words as first on split_part(entries.entry, ' ', 1) = first.word
inner join words as second on split_part(entries.entry, ' ', 2) = second.word

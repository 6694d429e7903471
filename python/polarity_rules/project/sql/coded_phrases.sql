-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_words weight_entries
-- The model's phrases, with codes. A phrase is an opinion as readily as either of its words.
with entries as (
    select
        *,
        cast(row_number() over (order by entry) as int) as phrase_key
    from weight_entries
    where kind = 'phrase'
),
words as (
    select * from coded_words
)
select
    cast(first.term_code as bigint) * 2147483648 + second.term_code as phrase_code,
    entries.phrase_key,
    entries.entry as phrase,
    entries.weight,
    first.opinion_weight
from entries
inner join words as first on split_part(entries.entry, ' ', 1) = first.word
inner join words as second on split_part(entries.entry, ' ', 2) = second.word

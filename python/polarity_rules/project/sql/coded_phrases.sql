-- Compiled by dbt: edit the model, then run `make sql`. Reads: terms weight_entries
-- The model's phrases, with codes. A key is the same under one model. Key 0 is no phrase, so that
-- a join on it can be an inner one, which is far quicker.
with entries as (
    select
        *,
        cast(row_number() over (order by kind, entry) as int) as phrase_key
    from weight_entries
    where kind in ('phrase', 'negated_phrase')
),
terms as (
    select * from terms
    where term_code is not null
)
select
    case when entries.kind = 'phrase' then 1 else -1 end
    * (cast(first.term_code as bigint) * 2147483648 + second.term_code) as phrase_code,
    first.term_code as first_code,
    second.term_code,
    entries.kind = 'negated_phrase' as is_negated,
    entries.phrase_key,
    entries.entry as phrase,
    entries.weight
from entries
inner join terms as first on split_part(entries.entry, ' ', 1) = first.term
inner join terms as second on split_part(entries.entry, ' ', 2) = second.term
union all
select
    null as phrase_code, 0 as first_code, 0 as term_code, false as is_negated, 0 as phrase_key,
    null as phrase, 0 as weight

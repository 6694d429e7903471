-- The cues of a request as codes, with 0 for a slot that takes any word. `^` ties one to a statement's start.
with entries as (
    select
        replace(entry, '^ ', '') as phrase,
        entry like '^ %' as is_opening,
        note = 'request' as is_request
    from {{ ref('polarity_rules', 'request_entries') }}
    where kind = 'request'
),

codes as (
    select term, term_code from {{ ref('polarity_rules', 'terms') }}
    where term_code is not null
    union all
    select '_' as term, 0 as term_code
    union all
    select '' as term, 0 as term_code
)

select
    {%- for n in range(1, 5) %}
        slot_{{ n }}.term_code as code_{{ n }},
    {%- endfor %}
    {{ word_count('entries.phrase') }} as length,
    entries.is_opening,
    entries.is_request
from entries
inner join codes as slot_1 on split_part(entries.phrase, ' ', 1) = slot_1.term
inner join codes as slot_2 on split_part(entries.phrase, ' ', 2) = slot_2.term
inner join codes as slot_3 on split_part(entries.phrase, ' ', 3) = slot_3.term
inner join codes as slot_4 on split_part(entries.phrase, ' ', 4) = slot_4.term

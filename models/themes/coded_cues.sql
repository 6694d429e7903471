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
    length(entries.phrase) - length(replace(entries.phrase, ' ', '')) + 1 as length,
    entries.is_opening,
    entries.is_request
from entries
{%- for n in range(1, 5) %}
    inner join codes as slot_{{ n }} on split_part(entries.phrase, ' ', {{ n }}) = slot_{{ n }}.term
{%- endfor %}

-- The aspects' phrases as term codes. One with a term that no text holds cannot be met, and is left out.
-- The longest has precedence, and then the commonest.
with entries as (
    select
        *,
        length(entry) - length(replace(entry, ' ', '')) + 1 as length
    from {{ ref('polarity_rules', 'aspect_entries') }}
    where kind = 'aspect'
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
)

select
    {%- for n in range(1, 5) %}
        term_{{ n }}.term_code as term_{{ n }},
    {%- endfor %}
    cast(entries.length as int) as length,
    cast(row_number() over (order by entries.length desc, coalesce(entries.support, 0) desc, entries.entry asc) as int)
        as precedence,
    entries.note as aspect
from entries
{%- for n in range(1, 5) %}
    left join terms as term_{{ n }} on split_part(entries.entry, ' ', {{ n }}) = term_{{ n }}.term
{%- endfor %}
where
    {%- for n in range(1, 5) %}
        {{ 'and' if not loop.first }} (entries.length < {{ n }} or term_{{ n }}.term_code is not null)
    {%- endfor %}

-- The aspects' phrases as term codes, with 0 after the last. One with a term that no text holds
-- cannot be met, and is left out. The commoner an entry, the lower its key.
with entries as (
    select * from {{ ref('polarity_rules', 'aspect_entries') }}
    where kind in ('aspect', 'aspect_contrast')
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
    where term_code is not null
),

parts as (
    select
        cast(row_number() over (order by coalesce(support, 0) desc, entry asc, kind asc) as int) as entry_key,
        kind,
        note,
        weight,
        {%- for n in range(1, 5) %}
            split_part(entry, ' ', {{ n }}) as part_{{ n }},
        {%- endfor %}
        length(entry) - length(replace(entry, ' ', '')) + 1 as length
    from entries
)

select
    parts.entry_key,
    {%- for n in range(1, 5) %}
        coalesce(term_{{ n }}.term_code, 0) as term_{{ n }},
    {%- endfor %}
    cast(parts.length as tinyint) as length,
    parts.kind = 'aspect' and parts.weight is null as is_thing,
    parts.note as aspect,
    coalesce(parts.weight, 0) as weight
from parts
left join terms as term_1 on parts.part_1 = term_1.term
left join terms as term_2 on parts.part_2 = term_2.term
left join terms as term_3 on parts.part_3 = term_3.term
left join terms as term_4 on parts.part_4 = term_4.term
where
    term_1.term_code is not null
    and (parts.length < 2 or term_2.term_code is not null)
    and (parts.length < 3 or term_3.term_code is not null)
    and (parts.length < 4 or term_4.term_code is not null)

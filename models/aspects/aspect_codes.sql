-- The aspects' phrases as term codes. One with a term that no text holds cannot be met, and is left out.
-- The longest has precedence, and then the commonest.
with entries as (
    select
        *,
        {{ word_count('entry') }} as length
    from {{ ref('polarity_rules', 'aspect_entries') }}
    where kind = 'aspect'
),

ranked as (
    select
        *,
        cast(row_number() over (order by length desc, support desc nulls last, entry asc) as int)
            as precedence
    from entries
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
)

select
    {%- for n in range(1, 5) %}
        term_{{ n }}.term_code as term_{{ n }},
    {%- endfor %}
    cast(ranked.length as int) as length,
    ranked.precedence,
    ranked.note as aspect
from ranked
left join terms as term_1 on split_part(ranked.entry, ' ', 1) = term_1.term
left join terms as term_2 on split_part(ranked.entry, ' ', 2) = term_2.term
left join terms as term_3 on split_part(ranked.entry, ' ', 3) = term_3.term
left join terms as term_4 on split_part(ranked.entry, ' ', 4) = term_4.term
where
    term_1.term_code is not null
    {%- for n in range(2, 5) %}
        and (ranked.length < {{ n }} or term_{{ n }}.term_code is not null)
    {%- endfor %}

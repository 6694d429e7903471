-- What each term, or pair of terms, adds to a theme, in thousandths. An entry is one or two stems,
-- and stands for all their forms. A single word's previous_code is 0.
with entries as (
    select
        note as learned_id,
        cast(round(1000 * weight) as int) as points,
        case when entry like '% %' then split_part(entry, ' ', 1) else '' end as previous_stem,
        case when entry like '% %' then split_part(entry, ' ', 2) else entry end as stem
    from {{ ref('polarity_rules', 'theme_entries') }}
    where kind = 'theme_term'
),

terms as (
    select stem, term_code from {{ ref('polarity_rules', 'terms') }}
    where term_code > 0
    union all
    select '' as stem, 0 as term_code
)

select
    earlier.term_code as previous_code,
    terms.term_code,
    themes.is_praise,
    themes.theme_key,
    entries.points
from entries
inner join {{ ref('polarity_rules', 'coded_themes') }} as themes on entries.learned_id = themes.learned_id
inner join terms as earlier on entries.previous_stem = earlier.stem
inner join terms on entries.stem = terms.stem

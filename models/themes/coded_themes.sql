-- Each theme that statements are measured against, and the theme that they then go under: itself,
-- the one that it is merged into, or none after a veto.
with entries as (
    select * from {{ ref('polarity_rules', 'theme_entries') }}
),

themes as (
    select
        cast(row_number() over (order by entry) as int) as theme_key,
        entry as theme_id,
        note as theme,
        polarity as kind,
        weight as least_similarity
    from entries
    where kind = 'theme'
)

select
    themes.theme_key,
    themes.theme_id as learned_id,
    themes.least_similarity,
    coalesce(themes.kind = 'praise', false) as is_praise,
    shown.theme_id,
    shown.theme,
    shown.kind
from themes
left join entries as joined on joined.kind = 'theme_merge' and themes.theme_id = joined.entry
left join themes as shown
    on coalesce(joined.note, themes.theme_id) = shown.theme_id and shown.theme is not null

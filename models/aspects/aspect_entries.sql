-- The aspects' part of the model: the phrases that are mentions, each with its aspect's name in `note`.
with things as (
    select * from {{ ref('polarity_rules', 'aspect_things') }}
),

edits as (
    select * from (
        select *, 1 as precedence from {{ source('polarity_rules', 'stored_aspects') }}
        union all
        select *, 2 as precedence from {{ source('polarity_rules', 'seed_aspects') }}
    ) as both_sources
    qualify row_number() over (partition by entry order by precedence) = 1
),

-- An edit of an aspect's name, in any of its forms, is an edit of the whole aspect. An aspect that
-- something is put under is spelt as the edit spells it, whichever form the reviews now favour.
renamed as (
    select things.aspect as learned, edits.aspect
    from edits
    inner join things on things.entry in (edits.entry, edits.aspect_entry)
    where edits.action != 'add' or things.entry = edits.aspect_entry
    qualify row_number() over (
        partition by things.aspect order by things.entry != edits.entry, edits.precedence, edits.entry
    ) = 1
),

named as (
    select
        'aspect' as kind,
        coalesce(edits.entry, things.entry) as entry,
        null as polarity,
        null as weight,
        case
            when edits.entry is not null then edits.aspect
            when renamed.learned is not null then renamed.aspect
            -- Thai, Lao, Burmese, Khmer, Japanese and Chinese are written with no spaces.
            when regexp_extract(things.aspect, '[฀-໿က-႟ក-៿぀-ヿ㐀-鿿]', 0) != ''
                then replace(things.aspect, ' ', '')
            else things.aspect
        end as note,
        things.authors as support
    from things
    left join renamed on things.aspect = renamed.learned
    full join edits on things.entry = edits.entry
),

unpinned as (
    select * from named
    where note is not null
)

{#- A model of format 2 has two more kinds. Nothing reads them, but it is saved again whole. #}
{{ pinned_or_learned('unpinned', ['aspect', 'aspect_contrast', 'aspect_setting']) }}

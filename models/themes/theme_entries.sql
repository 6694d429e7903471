-- The themes' part of the model. A `theme` has its kind in `polarity`, the least similarity that it
-- takes in `weight`, and its name in `note`, which a veto empties. A merge or a term has its theme in `note`.
-- depends_on: {{ ref('polarity_rules', 'theme_summary') if target.type == 'duckdb' }}
with themes as (
    select * from {{ source('polarity_rules', 'known_themes') }}
),

learned as (
    select
        'theme' as kind, theme_id as entry, kind as polarity, least_similarity as weight, theme as note,
        support
    from themes
    union all
    select
        'theme_merge' as kind, theme_id as entry, null as polarity, null as weight, merged_into as note,
        null as support
    from themes
    where merged_into is not null
    union all
    select 'theme_term' as kind, stems as entry, null as polarity, weight, theme_id as note, null as support
    from {{ source('polarity_rules', 'known_theme_terms') }}
    union all
    select
        'theme_vague' as kind, stem as entry, null as polarity, null as weight, null as note, null as support
    from {{ source('polarity_rules', 'vague_stems') }}
)

{{ pinned_or_learned('learned', ['theme', 'theme_merge', 'theme_term', 'theme_vague']) }}

-- The themes' part of the model. A `theme` has its kind in `polarity`, the least similarity that it
-- takes in `weight`, and its name in `note`, which a veto empties. A merge or a term has its theme in `note`.
-- Two settings say how far a mild statement may be no complaint at all. `doubt` is the share of reviews
-- with three stars or more, or unrated and positive, up to a limit. A complaint is beyond doubt from the
-- `plain_score` down.
{%- set most_doubt, times_usual, plain_anywhere = 0.35, 3, -5 %}
-- depends_on: {{ ref('polarity_rules', 'theme_summary') if target.type == 'duckdb' }}
with themes as (
    select * from {{ source('polarity_rules', 'known_themes') }}
),

contentment as (
    select
        avg(cast(
            coalesce({{ star_sign('reviews.stars') }} >= 0, scores.label = 'positive') as int
        )) as share
    from {{ ref('polarity_rules', 'stg_reviews') }} as reviews
    inner join {{ ref('polarity_rules', 'review_scores') }} as scores
        on reviews.review_key = scores.review_key
),

settings as (
    select 'doubt' as name, least(share, {{ most_doubt }}e0) as value from contentment
    union all
    select
        'plain_score' as name,
        greatest({{ rounded(times_usual ~ ' * median(score)') }}, {{ plain_anywhere }}) as value
    from {{ ref('polarity_rules', 'theme_sample') }}
    where kind = 'complaint' and score < 0
    having count(*) > 0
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
    union all
    -- In steps of a twentieth, so that a few more reviews seldom move them.
    select
        'theme_setting' as kind, name as entry, null as polarity, floor(20 * value + 0.5) / 20 as weight,
        null as note, null as support
    from settings
    where (select count(*) from themes) > 0
)

{{ pinned_or_learned('learned', ['theme', 'theme_merge', 'theme_term', 'theme_vague', 'theme_setting']) }}

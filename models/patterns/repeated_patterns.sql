-- How many discordant windows match each pattern, where two or more do.
{{ config(materialized='ephemeral') }}
{%- set passes = counting_passes() | int %}

with masks as (
    select * from {{ ref('polarity_rules', 'window_masks') }}
),

windows as (
    select
        review_key,
        position,
        review_polarity = 'positive' as is_positive,
        c1, c2, c3, c4, c5, c6,
        {{ filled_slots() }} as filled
    from {{ ref('polarity_rules', 'discordant_windows') }}
),

-- A mask over an empty slot would only repeat a narrower mask's pattern, so it is skipped.
short_patterns as (
    {%- for share in range(passes) %}
        select
            windows.is_positive,
            masks.mask,
            {{ masked_slots('windows', 'masks.mask') }},
            count(*) as frequency,
            -- For a pattern that is seen once, these name its window.
            min(windows.review_key) as review_key,
            min(windows.position) as position
        from windows
        cross join masks
        where
            masks.length <= 2
            and masks.mask % {{ passes }} = {{ share }}
            and (masks.mask & windows.filled) = masks.mask
        group by all
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

-- No pattern can repeat if a part of it does not. This spares four expansions in five.
hopeless_masks as (
    select
        short_patterns.review_key,
        short_patterns.position,
        bit_or(masks.wider_flags) as flags
    from short_patterns
    inner join masks on short_patterns.mask = masks.mask
    where short_patterns.frequency = 1
    group by all
),

flagged_windows as (
    select
        windows.*,
        coalesce(hopeless_masks.flags, 0) as hopeless_flags
    from windows
    left join hopeless_masks
        on windows.review_key = hopeless_masks.review_key and windows.position = hopeless_masks.position
),

long_patterns as (
    {%- for share in range(passes) %}
        select
            windows.is_positive,
            masks.mask,
            {{ masked_slots('windows', 'masks.mask') }},
            count(*) as frequency
        from flagged_windows as windows
        cross join masks
        where
            masks.length > 2
            and masks.mask % {{ passes }} = {{ share }}
            and (masks.mask & windows.filled) = masks.mask
            and (masks.flag & windows.hopeless_flags) = 0
        group by all
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

patterns as (
    select is_positive, mask, c1, c2, c3, c4, c5, c6, frequency from short_patterns
    union all
    select is_positive, mask, c1, c2, c3, c4, c5, c6, frequency from long_patterns
)

select
    case when is_positive then 'positive' else 'negative' end as review_polarity,
    mask,
    c1, c2, c3, c4, c5, c6,
    frequency
from patterns
where frequency > 1

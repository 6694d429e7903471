with patterns as (
    select * from {{ ref('polarity_rules', 'repeated_patterns') }}
),

settings as (
    select * from {{ ref('polarity_rules', 'build_settings') }}
),

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

weighed as (
    select
        patterns.*,
        cast(bit_count(patterns.mask) as int) as length,
        (patterns.frequency - 1) * bit_count(patterns.mask) as weight
    from patterns
    -- DuckDB expects a few dozen patterns, and would hash them all once for each slot.
    {{ row_estimate(100000) }}
),

-- Codes become words last, and only for the patterns that pass.
rules as (
    select
        {%- for slot in range(1, 7) %}
            slot_{{ slot }}.word as n{{ slot }},
        {%- endfor %}
        weighed.*
    from weighed
    {{ join_slots('weighed.c', 'vocabulary', 'code') }}
    where weighed.weight >= (select max(settings.min_weight) from settings)
)

select
    review_polarity,
    n1, n2, n3, n4, n5, n6,
    {{ pattern_text() }} as pattern,
    length,
    frequency,
    weight,
    mask
from rules

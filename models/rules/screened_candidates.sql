with counts as (
    select * from {{ ref('polarity_rules', 'candidate_counts') }}
),

-- Among many candidates some look good by chance, so the bar rises with their number.
bar as (
    select greatest({{ var('polarity_rule_min_z') }}, sqrt(2 * ln(count(*) + 1)) - 0.5) as min_z
    from counts
),

promising as (
    select
        counts.*,
        bar.min_z
    from counts
    cross join bar
    where
        counts.flips >= {{ var('polarity_rule_min_flips') }}
        and {{ flip_z('counts.support', 'counts.flips', 'counts.expected_flips') }} > bar.min_z
        and {{ flip_effect('counts.support', 'counts.flips', 'counts.expected_flips') }}
        > {{ var('polarity_rule_min_effect') }}
),

-- Words on both sides must need each other, as in "ne * pas". `is * but` is only `* but` again.
one_sided as (
    select promising.candidate_key
    from promising
    cross join (values (56), (7)) as sides (mask)
    inner join counts as side
        on
            promising.prior_polarity = side.prior_polarity
            {%- for slot in range(1, 7) %}
                and promising.c{{ slot }} * ((sides.mask >> {{ 6 - slot }}) & 1) = side.c{{ slot }}
            {%- endfor %}
    where
        promising.mask != side.mask
        and promising.flips - promising.expected_flips not between
        {{ var('polarity_rule_carried_share') }} * (side.flips - side.expected_flips)
        and (side.flips - side.expected_flips) / {{ var('polarity_rule_carried_share') }}
)

select
    candidate_key,
    prior_polarity,
    mask,
    n1, n2, n3, n4, n5, n6,
    c1, c2, c3, c4, c5, c6,
    min_z,
    {{ anchor_slot() }} as anchor_slot
from promising
where candidate_key not in (select one_sided.candidate_key from one_sided)

with seed as (
    select * from {{ ref('polarity_rules', 'masks') }}
),

masks as (
    select cast(mask as int) as mask from seed
    union all
    -- The window itself.
    select 63 as mask
)

select
    masks.mask,
    cast(bit_count(masks.mask) as int) as length,
    cast(1 as bigint) << (masks.mask - 1) as flag,
    bit_or(cast(1 as bigint) << (wider.mask - 1)) as wider_flags
from masks
inner join masks as wider on (masks.mask & wider.mask) = masks.mask
group by masks.mask

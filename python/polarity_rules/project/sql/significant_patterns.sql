-- Compiled by dbt: edit the model, then run `make sql`. Reads: candidate_slopes
-- The candidates whose multiplier differs clearly from their baseline and from that of any part of them.
with significant as (
    select * from candidate_slopes
    where abs(z) > 3 and abs(multiplier - 1) > 0.3
),
parts as (
    select
        longer.pattern_key,
        shorter.pattern_key as part_key,
        abs(shorter.z) as part_z,
        power(shorter.standard_error / longer.standard_error, 2) > 0.7 as is_fuller,
        shorter.multiplier < 0.15
        or abs(longer.multiplier - 1) - abs(shorter.multiplier - 1) < 0.3 as is_redundant
    from significant as longer
    inner join significant as shorter
        on longer.mask != shorter.mask and longer.c1 * ((shorter.mask >> 5) & 1) = shorter.c1 and longer.c2 * ((shorter.mask >> 4) & 1) = shorter.c2 and longer.c3 * ((shorter.mask >> 3) & 1) = shorter.c3 and longer.c4 * ((shorter.mask >> 2) & 1) = shorter.c4 and longer.c5 * ((shorter.mask >> 1) & 1) = shorter.c5 and longer.c6 * ((shorter.mask >> 0) & 1) = shorter.c6
),
replaced as (
    select part_key from parts
    where is_fuller
),
judged as (
    select
        pattern_key,
        bool_or(is_redundant) as is_redundant,
        max(part_z) as part_z
    from parts
    where part_key not in (select replaced.part_key from replaced)
    group by pattern_key
)
select
    significant.*,
    -- A pattern comes before its own parts.
    cast(row_number() over (
        order by
            greatest(abs(significant.z), coalesce(judged.part_z, 0)) desc,
            bit_count(significant.mask) desc,
            significant.pattern asc
    ) as int) as precedence
from significant
left join judged on significant.pattern_key = judged.pattern_key
where
    not coalesce(judged.is_redundant, false)
    and significant.pattern_key not in (select replaced.part_key from replaced)

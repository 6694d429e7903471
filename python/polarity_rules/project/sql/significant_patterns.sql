-- Compiled by dbt: edit the model, then run `make sql`. Reads: candidate_slopes
-- The candidates whose multiplier differs clearly from their baseline and from that of any part of them.
-- Each slot that a pattern spans multiplies the candidates, and so raises the z that it needs.
with significant as (
    select * from candidate_slopes
    where
        abs(multiplier - 1) > 0.3
        and (multiplier < 1 or may_intensify)
        and abs(z)
        > 3 + (length(pattern) - length(replace(pattern, ' ', '')) - 1) / 2
),
negators as (
    select words from significant
    where multiplier < 0.15
),
parts as (
    select
        longer.pattern_key,
        shorter.pattern_key as part_key,
        abs(shorter.z) as part_z,
        longer.uses > 0.6 * shorter.uses as is_fuller,
        shorter.words in (select negators.words from negators)
        or abs(longer.multiplier - 1) - abs(shorter.multiplier - 1) - 2 * longer.standard_error
        < 0.3 as is_redundant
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
        bool_or(is_redundant) and not bool_or(is_fuller) as is_redundant,
        max(part_z) as part_z
    from parts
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

-- Compiled by dbt: edit the model, then run `make sql`. Reads: mined_rules rule_entries
-- The rules that strengthen a word, in their nearest form.
with entries as (
    select
        *,
        nullif(nullif(split_part(
            trim(split_part(entry, '*', 1)),
            ' ',
            -3
        ), ''), '_') as n1, nullif(nullif(split_part(
            trim(split_part(entry, '*', 1)),
            ' ',
            -2
        ), ''), '_') as n2, nullif(nullif(split_part(
            trim(split_part(entry, '*', 1)),
            ' ',
            -1
        ), ''), '_') as n3, nullif(nullif(split_part(
            trim(split_part(entry, '*', 2)),
            ' ',
            1
        ), ''), '_') as n4, nullif(nullif(split_part(
            trim(split_part(entry, '*', 2)),
            ' ',
            2
        ), ''), '_') as n5, nullif(nullif(split_part(
            trim(split_part(entry, '*', 2)),
            ' ',
            3
        ), ''), '_') as n6
    from rule_entries
    where kind = 'rule' and note = 'scales' and weight > 1
),
mined as (
    select
        pattern,
        z
    from mined_rules
),
shown as (
    select
        entries.*,
        mined.z,
        left(md5(concat_ws(' ', 'intensifier', concat_ws(' ', n1, n2, n3, '*', n4, n5, n6))), 12) as rule_id
    from entries
    left join mined on entries.entry = mined.pattern
    qualify row_number() over (
        partition by concat_ws(' ', n1, n2, n3, '*', n4, n5, n6) order by length(entries.entry), entries.entry
    ) = 1
)
select
    rule_id,
    n1, n2, n3, n4, n5, n6,
    entry as pattern,
    weight as multiplier,
    support,
    cast(row_number() over (
        order by coalesce(z, (weight - 1) * sqrt(support)) desc, entry asc
    ) as int) as rank,
    z
from shown

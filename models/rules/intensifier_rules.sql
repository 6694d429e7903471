-- The rules that strengthen a word, in their nearest form.
with entries as (
    select
        *,
        {{ parsed_slots('entry') }}
    from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'rule' and note = 'scales' and weight > 1
),

mined as (
    select
        pattern,
        z
    from {{ ref('polarity_rules', 'mined_rules') }}
),

shown as (
    select
        entries.*,
        mined.z,
        {{ rule_id("'intensifier'") }} as rule_id
    from entries
    left join mined on entries.entry = mined.pattern
    qualify row_number() over (
        partition by {{ rule_words() }} order by length(entries.entry), entries.entry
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

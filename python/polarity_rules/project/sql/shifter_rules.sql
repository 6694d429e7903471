-- Compiled by dbt: edit the model, then run `make sql`. Reads: mined_rules rule_counts rule_entries
-- The rules that weaken or reverse a word, once for each polarity, in their surest form.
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
    where kind = 'rule' and (note = 'forced' or support is not null and weight < 1)
),
mined as (
    select * from mined_rules
),
counts as (
    select * from rule_counts
),
placed as (
    select
        entries.*,
        sides.prior_polarity,
        left(md5(concat_ws(' ', sides.prior_polarity, concat_ws(' ', n1, n2, n3, '*', n4, n5, n6))), 12) as rule_id,
        concat_ws(' ', n1, n2, n3, '*', n4, n5, n6) as words
    from entries
    inner join (values ('positive'), ('negative')) as sides (prior_polarity)
        on coalesce(entries.polarity, 'both') in ('both', sides.prior_polarity)
),
measured as (
    select
        placed.*,
        counts.support as review_count,
        counts.flips,
        counts.expected_flips,
        counts.flipped_words,
        -mined.z as z,
        -- A pinned model has no z, but z grows about as the root of the support.
        (1 - placed.weight) * coalesce(-mined.z, sqrt(placed.support)) as importance,
        counts.expected_flips / counts.support as usual_share
    from placed
    left join mined on placed.entry = mined.pattern
    left join counts on placed.entry = counts.pattern and placed.prior_polarity = counts.prior_polarity
),
shown as (
    select * from measured
    qualify row_number() over (
        partition by rule_id order by note = 'forced' desc, length(entry) asc, entry asc
    ) = 1
)
select
    rule_id,
    prior_polarity,
    n1, n2, n3, n4, n5, n6,
    entry as pattern,
    case
        when count(*) over (partition by words) = 2 then 'general'
        when prior_polarity = 'positive' then 'negative'
        else 'positive'
    end as kind,
    review_count as support,
    round(cast(flips / review_count as double), 4) as confidence,
    round(cast(flips / expected_flips as double), 4) as lift,
    round(cast(ln(
        (flips + 2 * (1 / (1 + exp(-(ln(usual_share / (1 - usual_share)))))))
        / (review_count - flips + 2 * (1 / (1 + exp(-(-(ln(usual_share / (1 - usual_share))))))))
    ) - ln(usual_share / (1 - usual_share)) as double), 4) as effect,
    cast(row_number() over (
        partition by prior_polarity order by importance desc nulls last, entry asc
    ) as int) as rank,
    flips,
    expected_flips,
    flipped_words,
    z,
    case when note = 'forced' then 'forced' else 'mined' end as source,
    weight as multiplier
from shown

-- The rules that weaken or reverse a word, once for each polarity, in their surest form.
with entries as (
    select
        *,
        {{ parsed_slots('entry') }}
    from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'rule' and (note = 'forced' or support is not null and weight < 1)
),

mined as (
    select * from {{ ref('polarity_rules', 'mined_rules') }}
),

counts as (
    select * from {{ ref('polarity_rules', 'rule_counts') }}
),

placed as (
    select
        entries.*,
        sides.prior_polarity,
        {{ rule_id('sides.prior_polarity') }} as rule_id,
        {{ rule_words() }} as words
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
    left join counts on mined.pattern = counts.pattern and placed.prior_polarity = counts.prior_polarity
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
    {{ rounded('flips / review_count') }} as confidence,
    {{ rounded('flips / expected_flips') }} as lift,
    {{ rounded(
        log_odds('flips', 'review_count - flips', 'ln(usual_share / (1 - usual_share))')
        ~ ' - ln(usual_share / (1 - usual_share))'
    ) }} as effect,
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

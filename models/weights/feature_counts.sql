-- Each feature's smoothed log-odds between the classes, if enough different texts have it.
with occurrences as (
    select * from {{ ref('polarity_rules', 'example_occurrences') }}
    where not is_held_out
),

counts as (
    select
        is_rehearsal,
        feature_code,
        count(*) as support,
        {{ rounded('sum(case when is_positive then count_weight else 0 end)') }} as positive_count,
        {{ rounded('sum(case when is_positive then 0 else count_weight end)') }} as negative_count
    from occurrences
    group by is_rehearsal, feature_code
    -- Each text sets one of 61 bits. That never overcounts, and is far quicker than count(distinct).
    having bit_count(bit_or(cast(1 as bigint) << cast(text_key % 61 as int))) >= {{ min_texts() }}
),

estimated as (
    select
        *,
        {{ rounded(log_odds('positive_count', 'negative_count')) }} as log_odds
    from counts
)

select
    is_rehearsal,
    feature_code,
    support,
    log_odds,
    {{ rounded(log_odds_z('log_odds', 'positive_count', 'negative_count')) }} as z
from estimated

-- Compiled by dbt: edit the model, then run `make sql`. Reads: example_occurrences
-- Each feature's smoothed log-odds between the classes, if enough different texts have it.
with occurrences as (
    select * from example_occurrences
    where not is_held_out
),
counts as (
    select
        is_rehearsal,
        feature_code,
        count(*) as support,
        round(cast(sum(case when is_positive then count_weight else 0 end) as double), 4) as positive_count,
        round(cast(sum(case when is_positive then 0 else count_weight end) as double), 4) as negative_count
    from occurrences
    group by is_rehearsal, feature_code
    -- Each text sets one of 61 bits. That never overcounts, and is far quicker than count(distinct).
    having bit_count(bit_or(cast(1 as bigint) << cast(text_key % 61 as int))) >= 3
),
estimated as (
    select
        *,
        round(cast(ln(
        (positive_count + 2 * (1 / (1 + exp(-(0)))))
        / (negative_count + 2 * (1 / (1 + exp(-(-(0))))))
    ) as double), 4) as log_odds
    from counts
)
select
    is_rehearsal,
    feature_code,
    support,
    log_odds,
    round(cast(log_odds / sqrt(1 / (positive_count + 1) + 1 / (negative_count + 1)) as double), 4) as z
from estimated

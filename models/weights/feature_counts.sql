-- Each feature's smoothed log-odds between the classes, if enough different texts have it.
with examples as (
    select
        *,
        -- Each text sets one of 61 bits. That never overcounts, and is far quicker than count(distinct).
        cast(1 as bigint) << cast(text_key % 61 as int) as text_bit,
        case when is_positive then count_weight else 0 end as positive,
        case when is_positive then 0 else count_weight end as negative
    from {{ ref('polarity_rules', 'example_texts') }}
    where not is_held_out
),

occurrences as (
    {{ occurrences('examples', is_example(), ['fit', 'text_bit', 'positive', 'negative']) }}
),

-- A pair implies its second word, so one pass over the tokens counts both.
combinations as (
    select
        occurrences.fit,
        {{ word_code('occurrences') }} as word_code,
        occurrences.phrase_code,
        count(*) as support,
        sum(occurrences.positive) as positive,
        sum(occurrences.negative) as negative,
        bit_or(occurrences.text_bit) as text_bits
    from occurrences
    group by all
),

both_kinds as (
    select
        combinations.*,
        case when kinds.n = 1 then combinations.word_code else combinations.phrase_code end as feature_code
    from combinations
    cross join {{ numbers('kinds', 1, 2) }}
),

counts as (
    select
        fit = 1 as is_rehearsal,
        feature_code,
        cast(sum(support) as bigint) as support,
        {{ rounded('sum(positive)') }} as positive_count,
        {{ rounded('sum(negative)') }} as negative_count
    from both_kinds
    where feature_code != 0
    group by fit, feature_code
    having bit_count(bit_or(text_bits)) >= {{ min_texts() }}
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

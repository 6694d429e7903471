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
    {{ occurrences('examples', ['fit', 'text_bit', 'positive', 'negative']) }}
),

-- A pair implies its second word, so one pass over the tokens counts both.
combinations as (
    select
        fit,
        {{ word_code('occurrences') }} as word_code,
        phrase_code,
        count(*) as support,
        sum(positive) as positive,
        sum(negative) as negative,
        bit_or(text_bit) as text_bits
    from occurrences
    group by all
),

counts as (
    select
        fit = 1 as is_rehearsal,
        coalesce(phrase_code, word_code) as feature_code,
        cast(sum(support) as bigint) as support,
        {{ rounded('sum(positive)') }} as positive_count,
        {{ rounded('sum(negative)') }} as negative_count,
        bit_count(bit_or(text_bits)) as least_texts
    from combinations
    group by grouping sets ((fit, word_code), (fit, phrase_code))
),

estimated as (
    select
        *,
        {{ rounded(log_odds('positive_count', 'negative_count')) }} as log_odds
    from counts
    where feature_code is not null and least_texts >= {{ min_texts() }}
)

select
    is_rehearsal,
    feature_code,
    support,
    log_odds,
    {{ rounded(log_odds_z('log_odds', 'positive_count', 'negative_count')) }} as z
from estimated

-- Each feature's smoothed log-odds between the classes, if enough different people use it.
{#- There are many more pairs than words, so a pair needs more evidence. Those whose log-odds are
    near 0, such as "of the", would be a tenth of the fit's work and add nothing. #}
{%- set pair_min_z, pair_min_log_odds = 0.7, 0.3 %}

with examples as (
    select
        *,
        -- Each author, or text with no known one, sets one of 61 bits. That never overcounts, and is
        -- far quicker than count(distinct).
        cast(1 as bigint) << cast(coalesce(author_key, text_key) % 61 as int) as voice_bit,
        case when is_positive then count_weight else 0 end as positive,
        case when is_positive then 0 else count_weight end as negative
    from {{ ref('polarity_rules', 'example_texts') }}
),

occurrences as (
    {{ occurrences('examples', is_example(), ['is_rehearsed', 'voice_bit', 'positive', 'negative']) }}
),

-- One pass over the tokens serves words and pairs, in the fit and in its rehearsal.
combinations as (
    select
        occurrences.is_rehearsed,
        occurrences.term_code,
        occurrences.is_negated,
        occurrences.first_code,
        occurrences.is_pair_negated,
        count(*) as support,
        sum(occurrences.positive) as positive,
        sum(occurrences.negative) as negative,
        bit_or(occurrences.voice_bit) as voice_bits
    from occurrences
    group by all
),

-- A word alone has the first_code 0.
features as (
    select
        combinations.is_rehearsed,
        case when kinds.is_pair then combinations.first_code else 0 end as first_code,
        combinations.term_code,
        case when kinds.is_pair then combinations.is_pair_negated else combinations.is_negated end
            as is_negated,
        combinations.support,
        combinations.positive,
        combinations.negative,
        combinations.voice_bits
    from combinations
    cross join (values (false), (true)) as kinds (is_pair)
),

counts as (
    select
        fits.is_rehearsal,
        features.first_code,
        features.term_code,
        features.is_negated,
        cast(sum(features.support) as bigint) as support,
        {{ rounded('sum(features.positive)') }} as positive_count,
        {{ rounded('sum(features.negative)') }} as negative_count
    from features
    cross join (values (false), (true)) as fits (is_rehearsal)
    where features.first_code is not null and (features.is_rehearsed or not fits.is_rehearsal)
    group by all
    having bit_count(bit_or(features.voice_bits)) >= {{ min_texts() }}
),

estimated as (
    select
        *,
        {{ rounded(log_odds('positive_count', 'negative_count')) }} as log_odds
    from counts
),

tested as (
    select
        *,
        {{ rounded(log_odds_z('log_odds', 'positive_count', 'negative_count')) }} as z
    from estimated
)

select
    is_rehearsal,
    first_code,
    term_code,
    is_negated,
    support,
    log_odds,
    z
from tested
where first_code = 0 or abs(z) > {{ pair_min_z }} and abs(log_odds) > {{ pair_min_log_odds }}

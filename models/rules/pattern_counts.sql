with matches as (
    select * from {{ ref('polarity_rules', 'candidate_matches') }}
),

word_shares as (
    select
        term_code,
        count(*) / sum(count(*)) over (partition by is_positive) as share
    from {{ ref('polarity_rules', 'rated_clues') }}
    group by term_code, is_positive
),

by_word as (
    select
        candidate_key,
        term_code,
        count(*) as support,
        sum(is_flip) as flips,
        sum(expected) as expected_flips
    from matches
    group by all
),

counts as (
    select
        by_word.candidate_key,
        cast(sum(by_word.support) as bigint) as support,
        cast(sum(by_word.flips) as bigint) as flips,
        cast(sum(by_word.expected_flips) as double) as expected_flips,
        count(*) filter (where by_word.flips > 0) as flipped_words,
        -- A word that is a large part of all clues may well be most of any pattern's.
        max(
            case when word_shares.share < 0.3 then by_word.flips - by_word.expected_flips else 0 end
        ) as top_word_excess
    from by_word
    inner join word_shares on by_word.term_code = word_shares.term_code
    group by all
)

select
    *,
    {{ rounded(flip_z('support', 'flips', 'expected_flips')) }} as z,
    {{ rounded(flip_effect('support', 'flips', 'expected_flips')) }} as effect
from counts

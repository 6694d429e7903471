-- Each text's verdict, with its six strongest clues. A clue is packed into one number, which sorts
-- by strength and then position, and which verdicts.py unpacks.
with packed as (
    select
        review_key,
        (131071 - position)::bigint * 65536 as place,
        word_contribution,
        phrase_contribution,
        is_phrase_negated,
        coalesce(rule_key, 0) as rule_key
    from clues
),

strongest as (
    select
        review_key,
        max(
            (abs(word_contribution) * 10000)::bigint * 8589934592 + place + 32768
            + (word_contribution < 0)::int * 16384 + rule_key,
            6
        ) as words,
        max(
            (abs(phrase_contribution) * 10000)::bigint * 8589934592 + place
            + (phrase_contribution < 0)::int * 16384 + is_phrase_negated::int * rule_key,
            6
        ) as phrases
    from packed
    group by review_key
)

select
    review_scores.review_key,
    review_scores.score,
    review_scores.label,
    review_scores.probability,
    review_scores.is_mixed,
    review_scores.clue_count,
    strongest.words || strongest.phrases as clues
from review_scores
left join strongest on review_scores.review_key = strongest.review_key

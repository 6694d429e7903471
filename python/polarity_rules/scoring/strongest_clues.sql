-- Each text's verdict, with its six strongest clues. A clue is packed into one number, which sorts
-- by strength and then position, and which verdicts.py unpacks. From the top it has the points from
-- bit 33, the position counted down from bit 16, whether it is a word, its sign, and 14 bits of rule.
with strongest as (
    select
        review_key,
        max(
            (abs(word_points)::bigint << 33) | place | (32768 | ((word_points >> 31) & 16384) | rule_key),
            6
        ) as words,
        max(
            (abs(phrase_points)::bigint << 33) | place
            | (((phrase_points >> 31) & 16384) | (is_phrase_negated::int * rule_key)),
            6
        ) as phrases
    from (
        select
            * replace (coalesce(rule_key, 0) as rule_key),
            xor(position, 131071)::bigint << 16 as place
        from clues
    ) as placed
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

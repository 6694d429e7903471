-- Each text's verdict, beside each of its six strongest clues in the order in which they were typed.
-- Finding the sixth strength first spares sorting all the clues of a long text.
with cutoffs as (
    select
        review_key,
        list_min(max(abs(points), 6)) as least_points
    from contributions
    group by review_key
),

strongest as (
    select contributions.*
    from contributions
    inner join cutoffs on contributions.review_key = cutoffs.review_key
    where abs(contributions.points) >= cutoffs.least_points
    qualify row_number() over (
        partition by contributions.review_key
        order by abs(contributions.points) desc, contributions.position asc, contributions.is_phrase asc
    ) <= 6
)

select
    review_scores.review_key,
    review_scores.score,
    review_scores.label,
    review_scores.probability,
    review_scores.is_mixed,
    review_scores.clue_count,
    strongest.position,
    strongest.is_phrase,
    strongest.points / 1e4 as contribution,
    coded_rules.pattern
from review_scores
left join strongest on review_scores.review_key = strongest.review_key
left join coded_rules on strongest.rule_key = coded_rules.rule_key
order by review_scores.review_key, strongest.position, strongest.is_phrase

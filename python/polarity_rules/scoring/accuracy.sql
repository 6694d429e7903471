-- Each method's figures in percent. In balanced accuracy, a review with no verdict earns half.
with verdicts as (
    select
        reviews.stars > 3 as is_positive,
        unnest([1, 2, 3, 4]) as step,
        unnest(['lexicon alone', 'paper rules, literally', 'learned words, no rules', 'everything'])
            as method,
        unnest([
            sign(coalesce(baseline_scores.lexicon_score, 0)),
            sign(coalesce(baseline_scores.paper_score, 0)),
            sign(word_scores.score),
            sign(review_scores.score)
        ]) as verdict
    from reviews
    inner join review_scores on reviews.review_key = review_scores.review_key
    inner join word_scores on reviews.review_key = word_scores.review_key
    left join baseline_scores on reviews.review_key = baseline_scores.review_key
)

select
    method,
    round(50 + 25 * (avg(verdict) filter (is_positive) - avg(verdict) filter (not is_positive)), 2)
        as balanced_accuracy,
    round(100 * avg(is_positive::int) filter (verdict = 1), 2) as positive_precision,
    round(100 * avg((verdict = 1)::int) filter (is_positive), 2) as positive_recall,
    round(100 * avg((not is_positive)::int) filter (verdict = -1), 2) as negative_precision,
    round(100 * avg((verdict = -1)::int) filter (not is_positive), 2) as negative_recall,
    round(100 * avg((verdict = 0)::int), 2) as no_verdict
from verdicts
group by step, method
order by step

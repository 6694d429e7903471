with reviews as (
    select
        review_polarity = 'positive' as is_positive,
        vote,
        -- A review of emoji alone is not nothing.
        greatest(token_count, 1) as words
    from {{ ref('polarity_rules', 'stg_reviews') }}
    where review_polarity is not null
),

totals as (
    select
        count(*) filter (where is_positive) as positive_reviews,
        count(*) filter (where not is_positive) as negative_reviews,
        sum(case when is_positive then words else 0 end) as positive_words,
        sum(case when is_positive then 0 else words end) as negative_words,
        sum(case when is_positive then words * vote else 0 end) as positive_votes,
        sum(case when is_positive then 0 else words * vote end) as negative_votes
    from reviews
)

-- Unhappy reviews are fewer and longer, so the classes are scaled to the same total of words.
select
    positive_reviews,
    negative_reviews,
    {{ class_scale('positive_words', 'negative_words') }} as positive_review_scale,
    {{ class_scale('negative_words', 'positive_words') }} as negative_review_scale,
    {{ class_scale('positive_votes', 'negative_votes') }} as positive_vote_scale,
    {{ class_scale('negative_votes', 'positive_votes') }} as negative_vote_scale
from totals

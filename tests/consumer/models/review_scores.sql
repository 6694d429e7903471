select feedback.review_id, reviews.stars, scores.score, scores.label
from {{ ref('feedback') }} as feedback
inner join {{ ref('polarity_rules', 'reviews') }} as reviews
    on cast(feedback.review_id as text) = reviews.review_id and reviews.source = 'feedback'
inner join {{ ref('polarity_rules', 'review_scores') }} as scores using (review_key)

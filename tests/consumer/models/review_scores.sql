select
    reviews.stars,
    scores.label,
    count(*) as review_count
from {{ ref('polarity_rules', 'reviews') }} as reviews
inner join {{ ref('polarity_rules', 'review_scores') }} as scores using (review_id)
group by all

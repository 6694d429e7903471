with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

totals as (
    select
        {%- for polarity in ('positive', 'negative') %}
            count(*) filter (where review_polarity = '{{ polarity }}') as {{ polarity }}_reviews,
            sum(case when review_polarity = '{{ polarity }}' then token_count else 0 end)
                as {{ polarity }}_words,
            sum(case when review_polarity = '{{ polarity }}' then token_count * vote else 0 end)
                as {{ polarity }}_votes,
        {%- endfor %}
        count(*) as review_count
    from reviews
)

-- Unhappy reviews are fewer and longer, so the classes are scaled to the same total of words.
select
    review_count,
    positive_reviews,
    negative_reviews,
    {{ class_scale('positive_words', 'negative_words') }} as positive_review_scale,
    {{ class_scale('negative_words', 'positive_words') }} as negative_review_scale,
    {{ class_scale('positive_votes', 'negative_votes') }} as positive_vote_scale,
    {{ class_scale('negative_votes', 'positive_votes') }} as negative_vote_scale
from totals

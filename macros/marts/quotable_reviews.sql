{#- Every review, numbered by how good an example it makes: about a sentence long, with text and
    stars that agree. The hash breaks ties in the same way however the reviews were loaded. -#}
{% macro quotable_reviews(reviews, scores) -%}
    select
        reviews.review_key,
        reviews.review_id,
        reviews.stars,
        cast(row_number() over (
            order by
                case when (reviews.stars - 3) * scores.score > 0 then 0 else 1 end,
                abs(scores.clue_count - 5),
                md5(reviews.review_id)
        ) as bigint) as preference
    from {{ reviews }} as reviews
    inner join {{ scores }} as scores on reviews.review_key = scores.review_key
{%- endmacro %}

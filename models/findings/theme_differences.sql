-- Finds the themes whose share of reviews really differs between two products: by a quarter or more,
-- and surely enough for the Benjamini-Hochberg procedure over the pair's themes. See rate_z.
{%- set least_factor = 1.25 %}

with counts as (
    select * from {{ ref('polarity_rules', 'product_themes') }}
),

products as (
    select * from {{ ref('polarity_rules', 'product_sentiment') }}
),

sides as (
    select
        a.product as product_a,
        b.product as product_b,
        counts.theme_id,
        counts.theme,
        counts.kind,
        a.review_count as review_count_a,
        b.review_count as review_count_b,
        max(case when counts.product = a.product then counts.reviews else 0 end) as reviews_a,
        max(case when counts.product = b.product then counts.reviews else 0 end) as reviews_b,
        max(case when counts.product = a.product then counts.copies else 0 end) as copies_a,
        max(case when counts.product = b.product then counts.copies else 0 end) as copies_b
    from products as a
    inner join products as b on a.product < b.product
    inner join counts on a.product = counts.product or b.product = counts.product
    group by all
),

tests as (
    select
        *,
        {{ rounded('reviews_a / review_count_a') }} as share_a,
        {{ rounded('reviews_b / review_count_b') }} as share_b,
        {{ rate_z('reviews_a', 'review_count_a', 'reviews_b', 'review_count_b') }} as z
    from sides
    where reviews_a + reviews_b >= {{ fewest_reviews() }}
),

judged as (
    select
        *,
        exp(-z * z / 2) * count(*) over (partition by product_a, product_b)
        <= {{ var('polarity_false_discovery_rate') }}
        * count(*) over (partition by product_a, product_b order by abs(z) desc) as passes
    from tests
),

discoveries as (
    select * from judged
    qualify abs(z) >= min(case when passes then abs(z) end) over (partition by product_a, product_b)
)

select
    product_a,
    product_b,
    theme_id,
    theme,
    kind,
    reviews_a,
    reviews_b,
    share_a,
    share_b,
    z,
    copies_a,
    copies_b
from discoveries
where
    greatest(reviews_a * review_count_b, reviews_b * review_count_a)
    >= {{ least_factor }} * least(reviews_a * review_count_b, reviews_b * review_count_a)

-- Compiled by dbt: edit the model, then run `make sql`. Reads: product_aspects product_sentiment
-- Compares the share of a product's reviews that complain about an aspect, or praise it, with that of
-- all other products' reviews. See rate_z.
with counts as (
    select product, aspect, complaints, praises from product_aspects
    where product is not null
),
products as (
    select
        product,
        review_count,
        sum(review_count) over () - review_count as other_reviews
    from product_sentiment
),
aspects as (
    select
        aspect,
        sum(complaints) as all_complaints,
        sum(praises) as all_praises
    from counts
    group by aspect
),
pairs as (
    select product, aspect from counts
    where greatest(complaints, praises) >= 5
    union distinct
    -- Complaints that were to be expected and did not come are a finding too.
    select products.product, aspects.aspect
    from products
    inner join aspects
        on
            5 * (products.review_count + products.other_reviews) / products.review_count
            <= aspects.all_complaints
),
sides as (
    select
        pairs.product,
        pairs.aspect,
        products.review_count,
        cast(products.other_reviews as double) as other_reviews,
        coalesce(counts.complaints, 0) as complaints,
        coalesce(counts.praises, 0) as praises,
        aspects.all_complaints - coalesce(counts.complaints, 0) as other_complaints,
        aspects.all_praises - coalesce(counts.praises, 0) as other_praises
    from pairs
    inner join products on pairs.product = products.product
    inner join aspects on pairs.aspect = aspects.aspect
    left join counts on pairs.product = counts.product and pairs.aspect = counts.aspect
    where products.other_reviews > 0
)
select
    product,
    aspect,
    review_count,
    complaints,
    round(cast(other_complaints * review_count / other_reviews as double), 4) as expected_complaints,
    round(cast(sign(complaints - review_count * (cast(complaints + other_complaints as double) / (review_count + other_reviews))) * sqrt(2 * abs(case when complaints > 0 then complaints * ln(complaints / (review_count * (cast(complaints + other_complaints as double) / (review_count + other_reviews)))) else 0 end + case when other_complaints > 0 then other_complaints * ln(other_complaints / (other_reviews * (cast(complaints + other_complaints as double) / (review_count + other_reviews)))) else 0 end)) as double), 4) as complaint_z,
    praises,
    round(cast(other_praises * review_count / other_reviews as double), 4) as expected_praises,
    round(cast(sign(praises - review_count * (cast(praises + other_praises as double) / (review_count + other_reviews))) * sqrt(2 * abs(case when praises > 0 then praises * ln(praises / (review_count * (cast(praises + other_praises as double) / (review_count + other_reviews)))) else 0 end + case when other_praises > 0 then other_praises * ln(other_praises / (other_reviews * (cast(praises + other_praises as double) / (review_count + other_reviews)))) else 0 end)) as double), 4) as praise_z
from sides

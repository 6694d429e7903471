-- The rows of product_themes that the page lists. `pooled_themes` is that table for all products as one.
create or replace temp table listed as
with costs as (
    select 0 as product, pooled_themes.* exclude (product) from pooled_themes
    union all by name
    select page_products.product, product_themes.* exclude (product)
    from product_themes
    inner join page_products on product_themes.product = page_products.name
    where page_products.product > 0
),

ratings as (
    select reviews.product, page_marks.theme, avg(reviews.stars) as stars
    from product_reviews as reviews
    inner join page_marks on reviews.review_key = page_marks.review_key
    group by reviews.product, page_marks.theme
)

select
    costs.product,
    page_themes.theme,
    page_themes.kind,
    row_number() over (partition by costs.product, page_themes.kind order by costs.rank) as rank,
    costs.reviews,
    round(costs.stars_lost, 4) as lost,
    round(ratings.stars, 1) as stars,
    costs.copies,
    costs.review_count,
    costs.baseline_stars
from costs
inner join page_themes on costs.theme_id = page_themes.theme_id
inner join ratings on costs.product = ratings.product and page_themes.theme = ratings.theme
inner join segments on costs.product = segments.product and segments.start is null and segments.kept is null
-- What the unhappy praise is a rival, or the product as it used to be.
where
    page_themes.kind != 'praise'
    or (
        coalesce(ratings.stars >= least(segments.stars, getvariable('neutral_stars')), true)
        and (costs.product, page_themes.theme) not in (select (rivalry.product, rivalry.theme) from rivalry)
    )
qualify
    row_number() over (partition by costs.product, page_themes.kind order by costs.rank)
    <= if(page_themes.kind in ('complaint', 'topic'), 30, 15);

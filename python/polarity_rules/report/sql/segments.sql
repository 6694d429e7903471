-- A segment is a product's reviews: all of them, or those of one period or of one value of a kept column.
create or replace temp view product_reviews as
select 0 as product, * from page_reviews
union all
select owner as product, * from page_reviews
where owner > 0;

-- A mistyped year must not stretch the timeline.
create or replace temp table grains as
with middles as (
    select product, quantile_disc(day, 0.5) as middle from product_reviews
    group by product
)

select
    middles.product,
    min(product_reviews.day) as first_day,
    max(product_reviews.day) as last_day,
    case
        when last_day - first_day <= 31 then 'day'
        when last_day - first_day <= 210 then 'week'
        else 'month'
    end as grain
from product_reviews
inner join middles on product_reviews.product = middles.product
where abs(product_reviews.day - middles.middle) <= 15 * 365
group by middles.product;

create or replace temp table members as
select product, review_key, null as start, null as kept, null as value from product_reviews
union all
select
    reviews.product,
    reviews.review_key,
    cast(date_trunc(grains.grain, reviews.day) as date) as start,
    null as kept,
    null as value
from product_reviews as reviews
inner join grains on reviews.product = grains.product
where reviews.day between grains.first_day and grains.last_day
union all
-- Two products' version 2.0 have nothing in common.
select reviews.product, reviews.review_key, null as start, page_values.kept, page_values.value
from product_reviews as reviews
inner join page_values on reviews.review_key = page_values.review_key
where not (page_values.is_version and reviews.product = 0 and (select count(*) > 1 from page_products));

create or replace temp table segments as
with totals as (
    select
        members.product,
        members.start,
        members.kept,
        members.value,
        count(*) as reviews,
        count(page_reviews.stars) as rated,
        round(avg(page_reviews.stars), 3) as stars,
        count(*) filter (where page_reviews.is_negative) as negative,
        min(page_reviews.day) as first_day,
        max(page_reviews.day) as last_day
    from members
    inner join page_reviews on members.review_key = page_reviews.review_key
    group by members.product, members.start, members.kept, members.value
    qualify
        members.kept is null
        or row_number() over (
            partition by members.product, members.kept order by reviews desc, members.value asc
        ) <= getvariable('most_values')
)

select row_number() over (order by product, start, kept, value) as segment, * from totals;

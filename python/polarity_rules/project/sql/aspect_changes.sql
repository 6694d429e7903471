-- Compiled by dbt: edit the model, then run `make sql`. Reads: aspect_mentions reviews
-- Finds the complaints that rose against a product's own earlier periods. See aspect_rises.
with reviews as (
    select review_key, reviewed_at, product from reviews
),
changes as (
    with dated as (
        select product, review_key, cast(reviewed_at as date) as reviewed_on
        from reviews
        where reviewed_at is not null
    ),
    calendar as (
            select distinct
                reviewed_on,
                'month' as period,
                1 as preference,
                cast(date_trunc('month', reviewed_on) as date) as period_start
            from dated
            union all
            select distinct
                reviewed_on,
                'week' as period,
                2 as preference,
                cast(date_trunc('week', reviewed_on) as date) as period_start
            from dated
            union all
            select distinct
                reviewed_on,
                'quarter' as period,
                3 as preference,
                cast(date_trunc('quarter', reviewed_on) as date) as period_start
            from dated
    ),
    volumes as (
        select
            product,
            preference,
            period_start,
            max(period) as period,
            max(dated.reviewed_on) as last_reviewed_on,
            count(*) as review_count,
            (sum(count(*)) over so_far) - count(*) as earlier_reviews,
            row_number() over (partition by product, preference order by period_start desc) as periods_left
        from dated
        inner join calendar on dated.reviewed_on = calendar.reviewed_on
        group by product, preference, period_start
        window so_far as (partition by product, preference order by period_start)
    ),
    review_complaints as (
        select product, aspect, reviewed_on, count(*) as negative_mentions
        from aspect_mentions as mentions
        inner join dated on mentions.review_key = dated.review_key
        where polarity = 'negative'
        group by product, aspect, reviewed_on, dated.review_key
    ),
    recurring as (
        select product, aspect from review_complaints
        group by product, aspect
        having count(*) >= 5
    ),
    period_complaints as (
        select
            recurring.product,
            recurring.aspect,
            preference,
            period_start,
            count(*) as complaints,
            sum(negative_mentions) as negative_mentions
        from review_complaints
        inner join recurring on review_complaints.product is not distinct from recurring.product and review_complaints.aspect is not distinct from recurring.aspect
        inner join calendar on review_complaints.reviewed_on = calendar.reviewed_on
        group by all
    ),
    running as (
        select
            *,
            (sum(complaints) over so_far) - complaints as earlier_complaints,
            (sum(negative_mentions) over so_far) - negative_mentions as earlier_mentions
        from period_complaints
        window so_far as (partition by product, aspect, preference order by period_start)
    ),
    tests as (
        select running.*, period, last_reviewed_on, review_count, earlier_reviews, periods_left
        from running
        inner join volumes on running.product is not distinct from volumes.product and running.preference is not distinct from volumes.preference and running.period_start is not distinct from volumes.period_start
        where complaints + earlier_complaints >= 5
    ),
    -- A later period with no complaint has no row above, but it is a test all the same.
    family as (
        select sum(periods) as test_count
        from (select max(periods_left) as periods from tests group by product, aspect, preference) as series
    ),
    rises as (
        select *, round(cast(sign(complaints - review_count * (cast(complaints + earlier_complaints as double) / (review_count + earlier_reviews))) * sqrt(2 * abs(case when complaints > 0 then complaints * ln(complaints / (review_count * (cast(complaints + earlier_complaints as double) / (review_count + earlier_reviews)))) else 0 end + case when earlier_complaints > 0 then earlier_complaints * ln(earlier_complaints / (earlier_reviews * (cast(complaints + earlier_complaints as double) / (review_count + earlier_reviews)))) else 0 end)) as double), 4) as z
        from tests
        where complaints * earlier_reviews > earlier_complaints * review_count
    ),
    candidates as (
        select *, count(*) over (order by z desc) as place
        from rises
        where exp(-z * z / 2) <= 0.05
    ),
    discoveries as (
        select * from candidates
        where z >= (
            select min(z) from candidates cross join family
            where exp(-z * z / 2) <= 0.05 * place / test_count
        )
    )
    select
        product,
        aspect,
        period,
        period_start,
        last_reviewed_on,
        cast(row_number() over (
            partition by product order by z desc, aspect asc, period_start asc
        ) as int) as rank,
        z,
        complaints,
        round(cast(earlier_complaints * review_count / cast(earlier_reviews as double) as double), 4) as expected_complaints,
        cast(negative_mentions as bigint) as negative_mentions,
        round(cast(earlier_mentions * review_count / cast(earlier_reviews as double) as double), 4) as expected_mentions,
        review_count,
        cast(earlier_complaints as bigint) as earlier_complaints,
        cast(earlier_reviews as bigint) as earlier_reviews
    from discoveries
    -- One rise is told once: as a month if that shows it, or else as a week, or else as a quarter.
    where not exists (
        select 1 from discoveries as preferred
        where
            preferred.product is not distinct from discoveries.product and preferred.aspect is not distinct from discoveries.aspect
            and preferred.preference < discoveries.preference
            and preferred.period_start <= discoveries.last_reviewed_on
            and preferred.last_reviewed_on >= discoveries.period_start
    )
)
select * from changes

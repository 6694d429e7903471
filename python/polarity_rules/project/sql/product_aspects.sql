-- Compiled by dbt: edit the model, then run `make sql`. Reads: aspect_mentions review_scores reviews
-- Estimates the points of a product's average rating that each aspect costs. See aspect_costs.
with reviews as (
    select review_key, stars, product from reviews
),
costs as (
    with review_aspects as (
        select
            review_key,
            aspect,
            count(*) as mentions,
            count(case when polarity = 'positive' then 1 end) as positive_mentions,
            count(case when polarity = 'negative' then 1 end) as negative_mentions,
            max(case when polarity = 'negative' then -score end) as strength
        from aspect_mentions
        where review_key in (select review_key from reviews)
        group by review_key, aspect
    ),
    complaining as (
        select review_key, cast(sum(cast(strength as decimal(18, 6))) as double) as review_strength
        from review_aspects
        where negative_mentions > 0
        group by review_key
    ),
    scored as (
        select
            members.*,
            review_strength,
            review_strength is null and scores.label != 'negative' as is_content
        from reviews as members
        inner join review_scores as scores
            on members.review_key = scores.review_key
        left join complaining on members.review_key = complaining.review_key
    ),
    totals as (
        select
            product,
            count(*) as review_count,
            count(stars) as rated_reviews,
            -- Where every review complains, the top of the scale stands in.
            case
                when count(stars) > 0 then round(cast(coalesce(avg(stars) filter (where is_content), 5) as double), 4)
            end as baseline_stars
        from scored
        group by product
    ),
    sums as (
        select
            product,
            aspect,
            cast(sum(mentions) as bigint) as mentions,
            cast(sum(positive_mentions) as bigint) as positive_mentions,
            cast(sum(negative_mentions) as bigint) as negative_mentions,
            count(nullif(positive_mentions, 0)) as praises,
            count(strength) as complaints,
            cast(sum(case when stars is not null then cast(strength / review_strength as decimal(18, 6)) end) as double) as charged,
            cast(sum(cast(strength / review_strength as decimal(18, 6)) * stars) as double) as charged_stars
        from review_aspects
        inner join scored on review_aspects.review_key = scored.review_key
        group by product, aspect
    ),
    terms_of_cost as (
        select
            sums.*,
            review_count,
            rated_reviews,
            baseline_stars,
            round(cast(coalesce(charged, 0) as double), 4) as charged_reviews,
            round(cast(charged_stars / nullif(charged, 0) as double), 4) as complaint_stars
        from sums
        inner join totals on sums.product is not distinct from totals.product
    ),
    costed as (
        select
            *,
            case
                when complaint_stars < baseline_stars
                    then round(cast(charged_reviews * (baseline_stars - complaint_stars) / rated_reviews as double), 4)
                when rated_reviews > 0 then 0
            end as stars_lost
        from terms_of_cost
    )
    select
        product,
        aspect,
        cast(row_number() over (
            partition by product order by stars_lost desc, complaints desc, aspect asc
        ) as int) as rank,
        stars_lost,
        complaints,
        praises,
        mentions,
        positive_mentions,
        negative_mentions,
        review_count,
        rated_reviews,
        charged_reviews,
        complaint_stars,
        baseline_stars
    from costed
)
select * from costs

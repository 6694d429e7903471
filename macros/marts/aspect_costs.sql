{#- What each aspect costs a group of reviews in stars. `members` has review_key, stars and `keys`.

    A review that complains falls short of the baseline, the mean rating of the group's reviews with
    no complaint and no negative text. Its shortfall is split among the aspects it complains about,
    by the score of each one's most negative mention, so that it is charged once:

        stars_lost = charged_reviews * (baseline_stars - complaint_stars) / rated_reviews -#}
{% macro aspect_costs(members, keys) -%}
    {%- set columns = keys | join(', ') -%}
    {%- set share = exact('strength / review_strength') -%}
    with review_aspects as (
        select
            review_key,
            aspect,
            count(*) as mentions,
            count(case when polarity = 'positive' then 1 end) as positive_mentions,
            count(case when polarity = 'negative' then 1 end) as negative_mentions,
            max(case when polarity = 'negative' then -score end) as strength
        from {{ ref('polarity_rules', 'aspect_mentions') }}
        where review_key in (select review_key from {{ members }})
        group by review_key, aspect
    ),

    complaining as (
        select review_key, cast(sum({{ exact('strength') }}) as double) as review_strength
        from review_aspects
        where negative_mentions > 0
        group by review_key
    ),

    scored as (
        select
            members.*,
            review_strength,
            review_strength is null and scores.label != 'negative' as is_content
        from {{ members }} as members
        inner join {{ ref('polarity_rules', 'review_scores') }} as scores
            on members.review_key = scores.review_key
        left join complaining on members.review_key = complaining.review_key
    ),

    totals as (
        select
            {{ columns }},
            count(*) as review_count,
            count(stars) as rated_reviews,
            -- Where every review complains, the top of the scale stands in.
            case
                when count(stars) > 0 then {{ rounded('coalesce(avg(stars) filter (where is_content), 5)') }}
            end as baseline_stars
        from scored
        group by {{ columns }}
    ),

    sums as (
        select
            {{ columns }},
            aspect,
            cast(sum(mentions) as bigint) as mentions,
            cast(sum(positive_mentions) as bigint) as positive_mentions,
            cast(sum(negative_mentions) as bigint) as negative_mentions,
            count(nullif(positive_mentions, 0)) as praises,
            count(strength) as complaints,
            cast(sum(case when stars is not null then {{ share }} end) as double) as charged,
            cast(sum({{ share }} * stars) as double) as charged_stars
        from review_aspects
        inner join scored on review_aspects.review_key = scored.review_key
        group by {{ columns }}, aspect
    ),

    terms_of_cost as (
        select
            sums.*,
            review_count,
            rated_reviews,
            baseline_stars,
            {{ rounded('coalesce(charged, 0)') }} as charged_reviews,
            {{ rounded('charged_stars / nullif(charged, 0)') }} as complaint_stars
        from sums
        inner join totals on {{ same_keys('sums', 'totals', keys) }}
    ),

    costed as (
        select
            *,
            case
                when complaint_stars < baseline_stars
                    then {{ rounded('charged_reviews * (baseline_stars - complaint_stars) / rated_reviews') }}
                when rated_reviews > 0 then 0
            end as stars_lost
        from terms_of_cost
    )

    select
        {{ columns }},
        aspect,
        cast(row_number() over (
            partition by {{ columns }} order by stars_lost desc, complaints desc, aspect asc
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
{%- endmacro %}

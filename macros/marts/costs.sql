{#- What each `topic`, a theme or an aspect, costs a group of reviews in stars. `members` has review_key,
    stars and `keys`. `said` has a row for each review and topic, with a `strength` if it complains.
    `aggregates` are further columns, over `said`.

    A review that complains falls short of the baseline, the mean rating of the group's contented
    reviews. Its shortfall is split among its complaints by their strength, so that it is charged once:

        stars_lost = cost_scale * charged_reviews * (baseline_stars - complaint_stars) / rated_reviews

    cost_scale is 1, or less where the costs would add up to more than baseline_stars - average stars. -#}
{% macro costs(members, keys, said, topic, aggregates) -%}
    {%- set columns = keys | join(', ') -%}
    {%- set share = exact('strength / review_strength') -%}
    with complaining as (
        select review_key, cast(sum({{ exact('strength') }}) as double) as review_strength
        from {{ said }}
        where strength is not null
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
            avg(stars) as average_stars,
            -- Where nobody is content, the group's best rating stands in.
            case
                when max({{ star_sign('stars') }}) filter (where is_content) > 0
                    then {{ rounded('avg(stars) filter (where is_content)') }}
                else max(stars)
            end as baseline_stars
        from scored
        group by {{ columns }}
    ),

    sums as (
        select
            {{ columns }},
            {{ topic }},
            {%- for name, aggregate in aggregates.items() %}
                cast({{ aggregate }} as bigint) as {{ name }},
            {%- endfor %}
            {{ rounded('coalesce(sum(case when stars is not null then %s end), 0)' % share) }} as charged_reviews,
            {{ rounded(
                'cast(sum(%s * stars) as double)' % share
                ~ ' / nullif(cast(sum(case when stars is not null then %s end) as double), 0)' % share
            ) }} as complaint_stars
        from {{ said }} as said
        inner join scored on said.review_key = scored.review_key
        group by {{ columns }}, {{ topic }}
    ),

    shortfalls as (
        select
            sums.*,
            review_count,
            rated_reviews,
            baseline_stars,
            greatest(baseline_stars - average_stars, 0) * rated_reviews as whole_shortfall,
            greatest(coalesce(charged_reviews * (baseline_stars - complaint_stars), 0), 0) as shortfall
        from sums
        inner join totals on {{ same_keys('sums', 'totals', keys) }}
    ),

    scaled as (
        select
            *,
            least(coalesce(
                whole_shortfall / nullif(cast(sum({{ exact('shortfall') }}) over whole as double), 0), 1
            ), 1) as cost_scale
        from shortfalls
        window whole as (partition by {{ columns }})
    )

    select
        {{ columns }},
        {{ topic }},
        {{ aggregates | join(', ') }},
        -- Rounded down, since a thousand roundings up would add up too.
        floor(cost_scale * shortfall / nullif(rated_reviews, 0) * 1e4 + 1e-6) / 1e4 as stars_lost,
        review_count,
        rated_reviews,
        charged_reviews,
        complaint_stars,
        baseline_stars,
        {{ rounded('cost_scale') }} as cost_scale
    from scaled
{%- endmacro %}

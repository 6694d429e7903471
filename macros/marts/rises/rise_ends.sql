{#- Follows each row of rise_starts day by day, until it eases or the topic's next rise starts.

    A rise ends on the day when the evidence for it, against the share before it, is greatest. It has
    eased once it is three weeks old, and for a week the evidence has fallen further than chance would take it.
    Its z is that of its worst week, so that a long drift does not outrank an outage. -#}
{% macro rise_ends(starts, days, complaint_days) -%}
    {%- set rise = 'partition by group_key, topic, first_day' -%}
    with followed as (
        select
            starts.*,
            days.day,
            days.reviews_before + days.day_reviews - starts.reviews_before as review_count,
            days.day_reviews,
            coalesce(later.day_complaints, 0) as day_complaints
        from {{ days }} as days
        inner join {{ starts }} as starts on days.group_key = starts.group_key
        left join {{ complaint_days }} as later
            on starts.group_key = later.group_key and starts.topic = later.topic and days.day = later.day
        where days.day >= first_day and days.day < coalesce(next_first_day, days.day + 1)
    ),

    summed as (
        select
            *,
            cast(sum(day_complaints) over ({{ rise }} order by day) as bigint) as complaints,
            (earlier_complaints + 0.5e0) / (earlier_reviews + 1) * review_count as expected,
            cast(sum(day_complaints) over last_week as bigint) as week_complaints,
            cast(sum(day_reviews) over last_week as bigint) as week_reviews
        from followed
        window last_week as ({{ rise }} order by day range between 6 preceding and current row)
    ),

    weighed as (
        select
            *,
            {{ evidence('complaints', 'expected') }} as evidence,
            max({{ evidence('complaints', 'expected') }}) over ({{ rise }} order by day) as most_evidence
        from summed
        where day >= found_day
    ),

    watched as (
        select *, max(case when evidence = most_evidence then day end) over ({{ rise }} order by day) as best_day
        from weighed
    ),

    judged as (
        select
            *,
            min(case
                when day - best_day < 7 or day - first_day < {{ three_weeks() }} then null
                when evidence = 0 or most_evidence - evidence >= ln(greatest(most_evidence, 1) / 0.05) then day
            end) over ({{ rise }}) as eased_day
        from watched
    ),

    lives as (
        select
            *,
            {{ rate_z('week_complaints', 'week_reviews', 'earlier_complaints', 'earlier_reviews') }} as week_z
        from judged
        qualify eased_day is null or day <= max(case when day = eased_day then best_day end) over ({{ rise }})
    )

    select
        group_key,
        topic,
        first_day,
        found_day,
        eased_day,
        case
            when eased_day is not null then 'eased'
            when next_first_day is not null then 'worsened'
            else 'open'
        end as status,
        earlier_complaints,
        earlier_mentions,
        earlier_reviews,
        max(day) as last_day,
        max_by(day, cast(floor(week_z * 1e4) as bigint) * 1000000 - day) as worst_day,
        max(review_count) as review_count,
        greatest(max(first_z), max(week_z)) as z
    from lives
    group by all
{%- endmacro %}

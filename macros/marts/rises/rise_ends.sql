{#- Follows each row of rise_starts day by day, until it eases, the topic's next one starts, or a year is up.

    A rise ends on the day when the evidence for it, against the share before it, is greatest. It has
    eased once it is three weeks old, and for a week the evidence has fallen further than chance would take it.
    Its z is that of its worst week or its first days, so that a long drift does not outrank an outage. -#}
{% macro rise_ends(starts, days, complaint_days) -%}
    {%- set rise = 'partition by group_key, topic, first_day' -%}
    {%- set year = 2 * half_year() | int -%}
    with followed as (
        select
            starts.*,
            days.day,
            days.clock - first_clock as age,
            days.reviews_before + days.day_reviews - starts.reviews_before as review_count,
            coalesce(later.day_complaints, 0) as day_complaints
        from {{ days }} as days
        inner join {{ starts }} as starts on days.group_key = starts.group_key
        left join {{ complaint_days }} as later
            on starts.group_key = later.group_key and starts.topic = later.topic and days.day = later.day
        where
            days.day >= first_day
            and days.day < coalesce(next_first_day, days.day + 1)
            and days.clock - days.ticks - first_clock < {{ year }}
    ),

    summed as (
        select
            *,
            cast(sum(day_complaints) over ({{ rise }} order by day) as bigint) as complaints,
            (earlier_complaints + 0.5e0) / (earlier_reviews + 1) * review_count as expected,
            cast(sum(day_complaints) over last_week as bigint) as week_complaints,
            earlier_complaints / least(first_clock, {{ half_year() }}) as daily_complaints
        from followed
        window last_week as ({{ rise }} order by age range between 6 preceding and current row)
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
            {{ count_z('week_complaints', '7 * daily_complaints') }} as week_z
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
            when max(age) >= {{ year }} then 'settled'
            when next_first_day is not null then 'worsened'
            else 'open'
        end as status,
        earlier_complaints,
        earlier_mentions,
        earlier_reviews,
        max(day) as last_day,
        max_by(day, cast(floor(week_z * 1e4) as bigint) * 1000000 - day) as worst_day,
        max(review_count) as review_count,
        greatest(max(week_z), max(first_z)) as z,
        max(first_z) as first_z
    from lives
    group by
        group_key, topic, first_day, found_day, eased_day, next_first_day,
        earlier_complaints, earlier_mentions, earlier_reviews
{%- endmacro %}

{#- The rows of review_days on which a topic had complaints, with those before: in all, and recently. -#}
{% macro complaint_days(opinions, days) -%}
    {%- set by_day = 'partition by group_key, topic order by clock' -%}
    with counted as (
        select group_key, topic, day, count(*) as day_complaints, cast(sum(mentions) as bigint) as day_mentions
        from {{ opinions }}
        where is_complaint
        group by group_key, topic, day
    )

    select
        *,
        row_number() over ({{ by_day }}) as place,
        cast(sum(day_complaints) over ({{ by_day }}) as bigint) - day_complaints as complaints_before,
        cast(coalesce(sum(day_complaints) over half_year, 0) as bigint) as earlier_complaints,
        cast(coalesce(sum(day_mentions) over half_year, 0) as bigint) as earlier_mentions,
        cast(coalesce(sum(day_complaints) over three_weeks, 0) as bigint) as latest_complaints
    from counted
    inner join {{ days }} using (group_key, day)
    window
        half_year as ({{ by_day }} range between {{ half_year() }} preceding and 1 preceding),
        three_weeks as ({{ by_day }} range between {{ three_weeks() }} preceding and 1 preceding)
{%- endmacro %}

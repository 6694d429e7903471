{#- Adds the counts of its reviews to each row of rise_ends, and keeps the rows that are news.

    A new feature that most people like brings some complaints too, and one person is no rise. Nor is a
    topic whose reviews are mostly those of rises that began with it and were found first: one incident
    is described in many ways. It gets its row if it outgrows them. -#}
{% macro rise_counts(spans, opinions) -%}
    {%- set rise = 'partition by group_key, topic, first_day' -%}
    with in_span as (
        select
            *,
            day <= found_day as is_first,
            row_number() over (
                {{ rise }}, is_complaint, coalesce(author_key, -1 - review_key) order by day
            ) = 1 as is_new_author,
            dense_rank() over (partition by group_key order by found_day asc, first_z desc, topic asc) as seniority
        from {{ opinions }}
        inner join {{ spans }} using (group_key, topic)
        left join {{ source('polarity_rules', 'review_authors') }} using (review_key)
        where day between first_day and last_day
    ),

    genuine as (
        select * from in_span
        qualify
            sum(case when not is_first then 0 when is_praise then -1 else 1 end) over ({{ rise }}) > 0
            and count(case when is_first and is_complaint and is_new_author then 1 end) over ({{ rise }})
            >= {{ fewest_reviews() }}
    ),

    complaints as (
        select
            *,
            count(*) over ({{ rise }}, text_key) as copies,
            seniority > min(seniority) over (
                partition by group_key, review_key order by first_day
                range between {{ three_weeks() }} preceding and {{ three_weeks() }} following
            ) as is_told
        from genuine
        where is_complaint
    )

    select
        group_key, topic, status, first_day, found_day, worst_day, last_day, eased_day, z,
        review_count, earlier_complaints, earlier_mentions, earlier_reviews,
        count(*) as complaints,
        cast(sum(mentions) as bigint) as mentions,
        max(copies) as copies
    from complaints
    group by all
    having
        2 * count(case when is_first and is_told then 1 end) < count(case when is_first then 1 end)
        or 3 * count(case when is_told then 1 end) < count(*)
{%- endmacro %}

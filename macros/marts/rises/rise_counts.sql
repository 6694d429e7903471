{#- Counts the reviews of each row of rise_ends, and keeps the rows that are news.

    A new feature that most people like brings some complaints too, and one person is no rise. Nor is a
    topic whose reviews are mostly those of rises that began with it and were found first: one incident
    is described in many ways. It gets its row if it outgrows them. -#}
{% macro rise_counts(spans, opinions) -%}
    {%- set rise = 'group_key, topic, first_day' -%}
    with in_span as (
        select
            *,
            day <= found_day as is_first,
            dense_rank() over (partition by group_key order by found_day asc, first_z desc, topic asc) as seniority
        from {{ opinions }}
        inner join {{ spans }} using (group_key, topic)
        where day between first_day and last_day
    ),

    genuine as (
        select {{ rise }}
        from in_span
        left join {{ source('polarity_rules', 'review_authors') }} using (review_key)
        where is_first
        group by {{ rise }}
        having
            2 * count(case when is_praise then 1 end) < count(*)
            and count(distinct case when is_complaint then coalesce(author_key, -1 - review_key) end)
            >= {{ fewest_reviews() }}
    ),

    complaints as (
        select
            *,
            count(*) over (partition by {{ rise }}, text_key) as copies,
            seniority > min(seniority) over (
                partition by group_key, review_key order by first_day
                range between {{ three_weeks() }} preceding and {{ three_weeks() }} following
            ) as is_told
        from in_span
        inner join genuine using ({{ rise }})
        where is_complaint
    )

    select {{ rise }}, count(*) as complaints, cast(sum(mentions) as bigint) as mentions, max(copies) as copies
    from complaints
    group by {{ rise }}
    having
        2 * count(case when is_first and is_told then 1 end) < count(case when is_first then 1 end)
        or 3 * count(case when is_told then 1 end) < count(*)
{%- endmacro %}

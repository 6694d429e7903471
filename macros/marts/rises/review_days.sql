{#- The days on which a group has reviews, with the reviews before each: in all, and in the last half year.

    `clock` counts days, but never faster than reviews come. So for a quiet product the half year
    reaches back as far as it takes to hold 182 reviews. -#}
{% macro review_days(dated) -%}
    with counted as (
        select
            group_key,
            day,
            count(*) as day_reviews,
            least(coalesce(day - lag(day) over (partition by group_key order by day), 1), count(*)) as ticks
        from {{ dated }}
        group by group_key, day
    ),

    clocked as (
        select
            *,
            cast(sum(ticks) over so_far as bigint) as clock,
            cast(sum(day_reviews) over so_far as bigint) - day_reviews as reviews_before
        from counted
        window so_far as (partition by group_key order by day)
    )

    select *, cast(coalesce(sum(day_reviews) over half_year, 0) as bigint) as earlier_reviews
    from clocked
    window half_year as (
        partition by group_key order by clock range between {{ half_year() }} preceding and 1 preceding
    )
{%- endmacro %}

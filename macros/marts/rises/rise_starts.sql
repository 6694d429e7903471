{#- The rows of complaint_days on which a rise started, each with the day that first showed it.

    On each day, the latest 1, 2, 3, 4, 6 ... days of complaints are tested twice: as a share of the
    reviews, against the half year before; and in number per day, against that half year or the last
    three weeks, whichever had more. So neither a busy week nor a lack of happy reviews is a rise, nor is
    the rest of one that has begun. Both must pass a Bonferroni test over all such spans
    in the last year. Of the spans that do, the one whose share is surest raises the alarm. It may pass only
    because it takes in a stray complaint, which would raise the usual number of a shorter span. So the
    start is that day of it from which the share is surest. -#}
{% macro rise_starts(complaint_days) -%}
    {%- set lengths, longest_days = [1, 2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64], 91 -%}
    {#- With enough reviews, the slightest drift would pass. An incident draws reviews, so its share grows less. -#}
    {%- set number_factor, share_factor = 2, 1.5 -%}
    {%- set share_z = rate_z('complaints', 'review_count', 'earlier_complaints', 'earlier_reviews') -%}
    {%- set earlier = 'partition by group_key, topic order by found_day'
        ~ ' range between unbounded preceding and 1 preceding' -%}
    with test_counts as (
        select
            day as found_day,
            -- In the first year, as many as a whole year would have.
            {{ lengths | length }} * sum(count(*)) over last_year
            * 365e0 / least(day - min(day) over last_years + 1, 365) as yearly_tests
        from {{ complaint_days }}
        group by day
        window
            last_year as (order by day range between 364 preceding and current row),
            last_years as (order by day)
    ),

    lookbacks as (
        select
            group_key,
            topic,
            place - length + 1 as place,
            day as found_day,
            clock as found_clock,
            complaints_before + day_complaints as complaints_so_far,
            reviews_before + day_reviews as reviews_so_far
        from {{ complaint_days }}
        cross join (values ({{ lengths | join('), (') }})) as lengths (length)
        -- A span's days all lie in the last half year, and each has a complaint.
        where length <= earlier_complaints + 1 and earlier_complaints + day_complaints >= {{ fewest_reviews() }}
    ),

    spans as (
        select
            *,
            complaints_so_far - complaints_before as complaints,
            reviews_so_far - reviews_before as review_count,
            -- Half a complaint keeps the rate of a new topic above 0.
            (found_clock - clock + ticks) * greatest(
                (earlier_complaints + 0.5e0) / least(clock, {{ half_year() }}),
                latest_complaints / {{ three_weeks() }}e0
            ) as usual_number
        from lookbacks
        inner join {{ complaint_days }} using (group_key, topic, place)
        where found_clock - clock < {{ longest_days }} and earlier_reviews > 0
    ),

    tests as (
        select
            *,
            {{ share_z }} as share_z,
            {{ evidence('complaints', 'usual_number') }} as evidence
        from spans
        where
            complaints >= {{ fewest_reviews() }}
            and complaints >= {{ number_factor }} * usual_number
            and complaints * earlier_reviews >= {{ share_factor }} * earlier_complaints * review_count
    ),

    -- A span that holds one which passed on an earlier day is old news.
    passed as (
        select * from tests
        inner join test_counts using (found_day)
        where
            least(share_z * share_z / 2, evidence)
            >= {{ rounded('ln(yearly_tests / %s)' % var('polarity_false_discovery_rate')) }}
        qualify coalesce(day > max(day) over ({{ earlier }}), true)
    ),

    alarms as (
        select * from passed
        qualify row_number() over (partition by group_key, topic, found_day order by share_z desc, day desc) = 1
    ),

    -- What starts before an earlier alarm was raised, or within three weeks of its start, is the same rise.
    distinct_alarms as (
        select * from alarms
        qualify coalesce(day > max(greatest(found_day, day + {{ three_weeks() }})) over ({{ earlier }}), true)
    ),

    possible_starts as (
        select
            days.*,
            found_day,
            complaints_so_far - days.complaints_before as complaints,
            reviews_so_far - days.reviews_before as review_count,
            {{ count_z('distinct_alarms.complaints', 'usual_number') }} as first_z
        from distinct_alarms
        inner join {{ complaint_days }} as days using (group_key, topic)
        where days.day between distinct_alarms.day and found_day
    ),

    starts as (
        select * from possible_starts
        where complaints >= {{ fewest_reviews() }}
        qualify row_number() over (
            partition by group_key, topic, found_day order by {{ share_z }} desc, day desc
        ) = 1
    )

    select
        group_key,
        topic,
        day as first_day,
        found_day,
        lead(day) over (partition by group_key, topic order by day) as next_first_day,
        clock as first_clock,
        first_z,
        reviews_before,
        earlier_complaints,
        earlier_mentions,
        earlier_reviews
    from starts
{%- endmacro %}

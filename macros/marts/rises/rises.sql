{#- The spans of days in which a group's reviews complain about a `topic` more than they recently did.
    `members` has review_key, reviewed_at and `keys`, of which one is product. `said` has a row for each
    review and topic that it gives a view on, with text_key, is_complaint, is_praise and mentions.

    A rise is the span with the greatest likelihood ratio against its recent past. Each day is judged
    by the reviews up to it, as a nightly job would have, so later reviews move no start and no id. -#}
{% macro rises(members, keys, said, topic) -%}
    {%- set columns = keys | join(', ') -%}
    with group_keys as (
        select
            {{ columns }},
            row_number() over (order by {{ columns }}) as group_key,
            -- An old version has no later reviews in which a rise could ease.
            {{ day_number('cast(max(max(reviewed_at)) over (partition by product) as date)') }}
            - {{ day_number('cast(max(reviewed_at) as date)') }} > {{ half_year() }} / 2 as is_silent
        from {{ members }}
        group by {{ columns }}
    ),

    dated as (
        select group_key, review_key, {{ day_number('cast(reviewed_at as date)') }} as day
        from {{ members }} as members
        inner join group_keys on {{ same_keys('members', 'group_keys', keys) }}
        where reviewed_at is not null
    ),

    opinions as (
        select group_key, {{ topic }} as topic, day, dated.review_key, text_key, is_complaint, is_praise, mentions
        from {{ said }} as said
        inner join dated on said.review_key = dated.review_key
        where is_complaint or is_praise
    ),

    days as ({{ review_days('dated') }}),

    complaint_days as ({{ complaint_days('opinions', 'days') }}),

    starts as ({{ rise_starts('complaint_days') }}),

    spans as ({{ rise_ends('starts', 'days', 'complaint_days') }}),

    counted as ({{ rise_counts('spans', 'opinions') }})

    select
        {{ columns }},
        topic as {{ topic }},
        case when status = 'open' and is_silent then 'stopped' else status end as status,
        {{ day_date('first_day') }} as started_on,
        {{ day_date('found_day') }} as found_on,
        {{ day_date('worst_day') }} as peaked_on,
        {{ day_date('last_day') }} as last_reviewed_on,
        case when counted.status != 'open' or is_silent then {{ day_date('last_day') }} end as ended_on,
        {{ day_date('eased_day') }} as eased_on,
        last_day - first_day + 1 as days,
        complaints,
        mentions,
        copies,
        review_count,
        earlier_complaints,
        earlier_reviews,
        {{ rounded('earlier_complaints * review_count / cast(earlier_reviews as double)') }} as expected_complaints,
        {{ rounded('earlier_mentions * review_count / cast(earlier_reviews as double)') }} as expected_mentions,
        z,
        cast(row_number() over (partition by group_key order by z desc, topic asc, first_day asc) as int) as rank
    from counted
    inner join group_keys using (group_key)
{%- endmacro %}

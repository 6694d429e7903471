{#- The periods in which a larger share of a group's reviews complain about an aspect than in all its
    earlier ones. `members` has review_key, reviewed_at and `keys`. A review counts once, however
    often it repeats itself. Every month, week and quarter is tested with rate_z, and the
    Benjamini-Hochberg procedure over all the tests holds the false discovery rate. -#}
{% macro aspect_rises(members, keys) -%}
    {%- set columns = keys | join(', ') -%}
    {%- set false_discovery_rate = var('polarity_false_discovery_rate') -%}
    with dated as (
        select {{ columns }}, review_key, cast(reviewed_at as date) as reviewed_on
        from {{ members }}
        where reviewed_at is not null
    ),

    calendar as (
        {%- for period in ('month', 'week', 'quarter') %}
            select distinct
                reviewed_on,
                '{{ period }}' as period,
                {{ loop.index }} as preference,
                cast(date_trunc('{{ period }}', reviewed_on) as date) as period_start
            from dated
            {{ '' if loop.last else 'union all' }}
        {%- endfor %}
    ),

    volumes as (
        select
            {{ columns }},
            preference,
            period_start,
            max(period) as period,
            max(dated.reviewed_on) as last_reviewed_on,
            count(*) as review_count,
            (sum(count(*)) over so_far) - count(*) as earlier_reviews,
            row_number() over (partition by {{ columns }}, preference order by period_start desc) as periods_left
        from dated
        inner join calendar on dated.reviewed_on = calendar.reviewed_on
        group by {{ columns }}, preference, period_start
        window so_far as (partition by {{ columns }}, preference order by period_start)
    ),

    review_complaints as (
        select {{ columns }}, aspect, reviewed_on, count(*) as negative_mentions
        from {{ ref('polarity_rules', 'aspect_mentions') }} as mentions
        inner join dated on mentions.review_key = dated.review_key
        where polarity = 'negative'
        group by {{ columns }}, aspect, reviewed_on, dated.review_key
    ),

    recurring as (
        select {{ columns }}, aspect from review_complaints
        group by {{ columns }}, aspect
        having count(*) >= {{ fewest_reviews() }}
    ),

    period_complaints as (
        select
            {% for key in keys %}recurring.{{ key }}, {% endfor %}
            recurring.aspect,
            preference,
            period_start,
            count(*) as complaints,
            sum(negative_mentions) as negative_mentions
        from review_complaints
        inner join recurring on {{ same_keys('review_complaints', 'recurring', keys + ['aspect']) }}
        inner join calendar on review_complaints.reviewed_on = calendar.reviewed_on
        group by all
    ),

    running as (
        select
            *,
            (sum(complaints) over so_far) - complaints as earlier_complaints,
            (sum(negative_mentions) over so_far) - negative_mentions as earlier_mentions
        from period_complaints
        window so_far as (partition by {{ columns }}, aspect, preference order by period_start)
    ),

    tests as (
        select running.*, period, last_reviewed_on, review_count, earlier_reviews, periods_left
        from running
        inner join volumes on {{ same_keys('running', 'volumes', keys + ['preference', 'period_start']) }}
        where complaints + earlier_complaints >= {{ fewest_reviews() }}
    ),

    -- A later period with no complaint has no row above, but it is a test all the same.
    family as (
        select sum(periods) as test_count
        from (select max(periods_left) as periods from tests group by {{ columns }}, aspect, preference) as series
    ),

    rises as (
        select *, {{ rate_z('complaints', 'review_count', 'earlier_complaints', 'earlier_reviews') }} as z
        from tests
        where complaints * earlier_reviews > earlier_complaints * review_count
    ),

    candidates as (
        select *, count(*) over (order by z desc) as place
        from rises
        where exp(-z * z / 2) <= {{ false_discovery_rate }}
    ),

    discoveries as (
        select * from candidates
        where z >= (
            select min(z) from candidates cross join family
            where exp(-z * z / 2) <= {{ false_discovery_rate }} * place / test_count
        )
    )

    select
        {{ columns }},
        aspect,
        period,
        period_start,
        last_reviewed_on,
        cast(row_number() over (
            partition by {{ columns }} order by z desc, aspect asc, period_start asc
        ) as int) as rank,
        z,
        complaints,
        {{ rounded('earlier_complaints * review_count / cast(earlier_reviews as double)') }} as expected_complaints,
        cast(negative_mentions as bigint) as negative_mentions,
        {{ rounded('earlier_mentions * review_count / cast(earlier_reviews as double)') }} as expected_mentions,
        review_count,
        cast(earlier_complaints as bigint) as earlier_complaints,
        cast(earlier_reviews as bigint) as earlier_reviews
    from discoveries
    -- One rise is told once: as a month if that shows it, or else as a week, or else as a quarter.
    where not exists (
        select 1 from discoveries as preferred
        where
            {{ same_keys('preferred', 'discoveries', keys + ['aspect']) }}
            and preferred.preference < discoveries.preference
            and preferred.period_start <= discoveries.last_reviewed_on
            and preferred.last_reviewed_on >= discoveries.period_start
    )
{%- endmacro %}

{#- The rows of aspect_changes, for any `keys` of `members`. See rises. -#}
{% macro aspect_rises(members, keys) -%}
    with review_aspects as (
        {{ review_aspects() }}
    ),

    said as (
        select
            review_aspects.review_key,
            text_key,
            aspect,
            negative_mentions > 0 as is_complaint,
            positive_mentions > negative_mentions as is_praise,
            negative_mentions as mentions
        from review_aspects
        inner join {{ source('polarity_rules', 'review_tokens') }} as texts
            on review_aspects.review_key = texts.review_key
    ),

    risen as (
        {{ rises(members, keys, 'said', 'aspect') }}
    )

    select
        {{ keys | join(', ') }},
        aspect,
        case when days <= 7 then 'week' when days <= 31 then 'month' else 'quarter' end as period,
        started_on as period_start,
        last_reviewed_on,
        rank,
        z,
        complaints,
        expected_complaints,
        mentions as negative_mentions,
        expected_mentions,
        review_count,
        earlier_complaints,
        earlier_reviews,
        status,
        ended_on
    from risen
{%- endmacro %}

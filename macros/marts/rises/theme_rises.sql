{#- The rows of theme_changes, for any `keys` of `members`. See rises. -#}
{% macro theme_rises(members, keys) -%}
    with said as (
        select
            review_key,
            text_key,
            theme_id,
            true as is_complaint,
            is_pleased as is_praise,
            1 as mentions
        from {{ ref('polarity_rules', 'review_themes') }}
        where theme_id in (select theme_id from {{ ref('polarity_rules', 'themes') }} where kind = 'complaint')
    ),

    risen as (
        {{ rises(members, keys, 'said', 'theme_id') }}
    )

    select
        substring(md5(concat_ws(
            '|', {% for key in keys %}md5(coalesce({{ key }}, '')), {% endfor %}
            risen.theme_id, cast(started_on as string)
        )), 1, 12) as change_id,
        {{ keys | join(', ') }},
        risen.theme_id,
        themes.theme,
        status,
        started_on,
        ended_on,
        complaints as reviews,
        expected_complaints as expected_reviews,
        z,
        rank,
        found_on,
        peaked_on,
        eased_on,
        last_reviewed_on,
        review_count,
        earlier_complaints,
        earlier_reviews,
        copies
    from risen
    inner join {{ ref('polarity_rules', 'themes') }} as themes on risen.theme_id = themes.theme_id
{%- endmacro %}

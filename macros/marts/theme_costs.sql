{#- The rows of product_themes, for any `keys` of `members`. See costs. -#}
{% macro theme_costs(members, keys) -%}
    {%- set columns = keys | join(', ') -%}
    with said as (
        select
            review_key,
            text_key,
            said.theme_id,
            statements,
            -- "Can't sign in" may have no sentiment word, and is no less a complaint.
            case when themes.kind = 'complaint' then greatest(-score, 0.5) end as strength
        from {{ ref('polarity_rules', 'review_themes') }} as said
        inner join {{ ref('polarity_rules', 'themes') }} as themes on said.theme_id = themes.theme_id
    ),

    costed as (
        {{ costs(members, keys, 'said', 'theme_id', {'reviews': 'count(*)', 'statements': 'sum(statements)'}) }}
    ),

    copied as (
        select {{ columns }}, theme_id, max(copies) as copies
        from (
            select {{ columns }}, theme_id, count(*) as copies
            from said
            inner join {{ members }} as members on said.review_key = members.review_key
            group by {{ columns }}, theme_id, text_key
            having count(*) > 1
        ) as texts
        group by {{ columns }}, theme_id
    )

    select
        {% for key in keys %}costed.{{ key }}, {% endfor %}
        costed.theme_id,
        themes.theme,
        themes.kind,
        themes.aspect,
        cast(row_number() over (
            partition by {% for key in keys %}costed.{{ key }}, {% endfor %}themes.kind
            order by stars_lost desc, reviews desc, costed.theme_id asc
        ) as int) as rank,
        reviews,
        case when themes.kind = 'complaint' then stars_lost end as stars_lost,
        statements,
        coalesce(copies, 1) as copies,
        review_count,
        rated_reviews,
        charged_reviews,
        complaint_stars,
        baseline_stars,
        cost_scale
    from costed
    inner join {{ ref('polarity_rules', 'themes') }} as themes on costed.theme_id = themes.theme_id
    left join copied on {{ same_keys('costed', 'copied', keys + ['theme_id']) }}
{%- endmacro %}

{#- The rows of product_aspects, for any `keys` of `members`. See costs. -#}
{% macro aspect_costs(members, keys) -%}
    {%- set columns = keys | join(', ') -%}
    with review_aspects as (
        {{ review_aspects() }}
    ),

    costed as (
        {{ costs(members, keys, 'review_aspects', 'aspect', {
            'complaints': 'count(strength)',
            'praises': 'count(nullif(positive_mentions, 0))',
            'mentions': 'sum(mentions)',
            'positive_mentions': 'sum(positive_mentions)',
            'negative_mentions': 'sum(negative_mentions)',
        }) }}
    )

    select
        {{ columns }},
        aspect,
        cast(row_number() over (
            partition by {{ columns }} order by stars_lost desc, complaints desc, aspect asc
        ) as int) as rank,
        stars_lost,
        complaints,
        praises,
        mentions,
        positive_mentions,
        negative_mentions,
        review_count,
        rated_reviews,
        charged_reviews,
        complaint_stars,
        baseline_stars,
        cost_scale
    from costed
{%- endmacro %}

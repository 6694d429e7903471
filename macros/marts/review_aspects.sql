{#- One row for each review and aspect that it mentions. -#}
{% macro review_aspects() -%}
    select
        review_key,
        aspect,
        count(*) as mentions,
        count(case when polarity = 'positive' then 1 end) as positive_mentions,
        count(case when polarity = 'negative' then 1 end) as negative_mentions,
        max(case when polarity = 'negative' then -score end) as strength
    from {{ ref('polarity_rules', 'aspect_mentions') }}
    group by review_key, aspect
{%- endmacro %}

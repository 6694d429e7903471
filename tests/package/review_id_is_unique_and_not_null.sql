{{ config(enabled=(target.type == 'duckdb' and var('polarity_reviews', none) is not none), tags='loader') }}

{%- set faults %}
    select source, review_id, count(*) as row_count
    from {{ ref('polarity_rules', 'source_reviews') }}
    group by all
    having review_id is null or row_count > 1
{%- endset %}

{#- dbt itself prints only how many there are. #}
{%- if execute and flags.WHICH in ('build', 'test') %}
    {%- for source, review_id, row_count in run_query(faults ~ ' order by all limit 5') %}
        {%- do log(source ~ ' has ' ~ row_count ~ ' row(s) whose review_id is ' ~ tojson(review_id), info=true) %}
    {%- endfor %}
{%- endif %}

{{ faults }}

-- depends_on: {{ ref('settings_before') }}
select id as review_id, stars, text, product, date as reviewed_at, region from main.raw_feedback
{{ 'where id <= 20' if target.name == 'dev' }}

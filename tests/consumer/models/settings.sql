-- depends_on: {{ ref('polarity_rules', 'review_scores') }}
select name, value from duckdb_settings()

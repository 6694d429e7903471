-- depends_on: {{ ref('review_scores') }}
select current_setting('disabled_optimizers') as disabled

-- How far a mild statement is doubted. A model of format 3 does not say, and has the usual doubt.
{%- set usual_doubt = 0.3 %}

select
    coalesce({{ model_setting('doubt') }}, {{ usual_doubt }}e0) as doubt,
    {{ model_setting('plain_score') }} as plain_score
from {{ ref('polarity_rules', 'theme_entries') }}
where kind = 'theme_setting'

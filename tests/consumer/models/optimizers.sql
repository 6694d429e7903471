-- depends_on: {{ ref('review_scores') }}
{%- for leaf in ('learning_summary', 'shifter_rules') %}
-- depends_on: {{ ref('polarity_rules', leaf) }}
{%- endfor %}
select current_setting('disabled_optimizers') as disabled

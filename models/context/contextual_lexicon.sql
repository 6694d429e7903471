-- The second paper's appendix A: each word's polarity in each context, by the classifier or the rules.
-- depends_on: {{ ref('polarity_rules', 'classified_contexts') }}
with contexts as (
    {%- if has_clue_classifier() %}
        select * from {{ ref('polarity_rules', 'classified_contexts') }}
    {%- else %}
        select * from {{ ref('polarity_rules', 'mined_contexts') }}
    {%- endif %}
)

select
    word,
    prior_polarity,
    contextual_polarity,
    phrase,
    frequency,
    source,
    pattern
from contexts

-- The second paper's appendix A: each word's polarity in each context, by the classifier or the rules.
{% do ref('polarity_rules', 'classified_contexts') %} {#- Parsing sees only the other branch. #}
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

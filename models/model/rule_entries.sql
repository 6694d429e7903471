-- The part of the model that says where rules fire: the lexicon's spellings, the clues and the rules.
with priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

rules as (
    select * from {{ ref('polarity_rules', 'learned_rules') }}
),

learned as (
    {{ entries_of_rules('rules', 'priors') }}
)

{{ pinned_or_learned('learned', ['rule', 'clue', 'lexicon']) }}

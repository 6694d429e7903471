-- How often the clue classifier gave each polarity to a word in a pattern, with one phrase as typed.
with clues as (
    select * from {{ ref('polarity_rules', 'clue_features') }}
),

predictions as (
    select * from {{ ref('polarity_rules', 'clue_predictions') }}
    where method = 'default'
),

words as (
    select * from {{ ref('polarity_rules', 'sentence_words') }}
    where level = 'clue'
),

sentences as (
    select * from {{ source('polarity_rules', 'context_sentences') }}
),

-- A phrase has the paper's four words of negation before the clue, and two after it, or four where a
-- negator follows.
scopes as (
    select
        sentence_key,
        position,
        min(span_start) over nearby as phrase_start,
        max(span_end) over nearby as phrase_end,
        max(span_end) over (
            partition by sentence_key, sentence_number order by position
            rows between current row and 4 following
        ) as scope_end
    from words
    window nearby as (
        partition by sentence_key, sentence_number order by position
        rows between 4 preceding and 2 following
    )
),

occurrences as (
    select
        clues.term as word,
        clues.prior_polarity,
        predictions.contextual_polarity,
        concat_ws(' ', clues.nearest_shifter, '*', clues.next_negator) as pattern,
        substr(
            sentences.text,
            scopes.phrase_start + 1,
            case when clues.next_negator is null then scopes.phrase_end else scopes.scope_end end
            - scopes.phrase_start
        ) as phrase
    from clues
    inner join predictions
        on clues.sentence_key = predictions.sentence_key and clues.position = predictions.position
    inner join scopes on clues.sentence_key = scopes.sentence_key and clues.position = scopes.position
    inner join sentences on clues.sentence_key = sentences.sentence_key
)

select
    word,
    prior_polarity,
    contextual_polarity,
    min(phrase) as phrase,
    count(*) as frequency,
    'classifier' as source,
    pattern
from occurrences
group by word, prior_polarity, contextual_polarity, pattern

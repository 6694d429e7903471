-- The windows on which rules are tested: one for each clue of a sampled text, where it first stands.
-- Slots hold terms, and are empty beyond the clue's scope.
with examples as (
    select * from {{ ref('polarity_rules', 'examples') }}
    -- Guesses would only confirm the negators that they were made with.
    where is_sampled and is_positive is not null and not is_guessed
),

positions as (
    {{ example_positions('examples') }}
),

-- A topic has no opinion to shift, and a lexicon word that the ratings contradict would blur every slope.
clues as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
    where word_class != 'topic' and (log_odds > 0) = (prior_polarity = 'positive')
),

windows as (
    select
        positions.review_key,
        coalesce(positions.author_key, positions.text_key) as voice_key,
        positions.position,
        positions.is_positive,
        positions.count_weight,
        {{ scope_mask('positions.breaks', 'positions.position') }} as scope,  -- noqa: LT05
        clues.term_code,
        {{ window_slots('positions.terms', 'positions.position') }}
    from positions
    inner join clues on positions.code = clues.term_code
    where positions.position = array_position(positions.terms, clues.term_code)
)

select
    windows.review_key,
    windows.voice_key,
    windows.position,
    windows.is_positive,
    windows.count_weight,
    windows.term_code,
    {{ masked_slots('windows', 'scope') }}
from windows

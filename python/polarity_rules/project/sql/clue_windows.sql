-- Compiled by dbt: edit the model, then run `make sql`. Reads: example_positions word_priors
-- The windows on which rules are tested: one for each clue of a sampled text, where it first stands.
-- Slots hold terms, and are empty beyond the clue's scope.
with positions as (
    select * from example_positions
    where is_sampled and is_positive is not null
),
-- A topic has no opinion to shift, and a lexicon word that the ratings contradict would blur every slope.
clues as (
    select * from word_priors
    where word_class != 'topic' and (log_odds > 0) = (prior_polarity = 'positive')
),
windows as (
    select
        positions.review_key,
        positions.position,
        positions.is_positive,
        positions.count_weight,
        clues.term_code,
        case
            when positions.breaks[positions.position + 0] > 0 then 0
            when positions.breaks[positions.position + -1] > 0 then 8
            when positions.breaks[positions.position + -2] > 0 then 24
        else 56
    end + case
            when positions.breaks[positions.position + 1] > 1 then 0
            when positions.breaks[positions.position + 2] > 1 then 4
            when positions.breaks[positions.position + 3] > 1 then 6
        else 7
    end as scope,
        coalesce(positions.terms[greatest(positions.position - 3, 0)], 0) as c1, coalesce(positions.terms[greatest(positions.position - 2, 0)], 0) as c2, coalesce(positions.terms[greatest(positions.position - 1, 0)], 0) as c3, coalesce(positions.terms[positions.position + 1], 0) as c4, coalesce(positions.terms[positions.position + 2], 0) as c5, coalesce(positions.terms[positions.position + 3], 0) as c6
    from positions
    inner join clues on abs(positions.code) = clues.term_code
    where positions.position = array_position(positions.terms, clues.term_code)
)
select
    windows.review_key,
    windows.position,
    windows.is_positive,
    windows.count_weight,
    windows.term_code,
    windows.c1 * ((scope >> 5) & 1) as c1, windows.c2 * ((scope >> 4) & 1) as c2, windows.c3 * ((scope >> 3) & 1) as c3, windows.c4 * ((scope >> 2) & 1) as c4, windows.c5 * ((scope >> 1) & 1) as c5, windows.c6 * ((scope >> 0) & 1) as c6
from windows

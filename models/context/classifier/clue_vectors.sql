-- Each clue as a sparse vector: the paper's features, then its letters and the words around it.
-- Rows of the same feature and value add up. They are left apart, as grouping them would take gigabytes.
{%- set columns = [
    'word', 'semantic_id', 'part_of_speech', 'previous_part_of_speech', 'next_part_of_speech',
    'prior_polarity', 'previous_prior_polarity', 'next_prior_polarity', 'named_entity', 'clue_before',
    'clue_after', 'self_intensifier', 'intensifier_before_after', 'connector', 'shift_connector',
    'objective_shifter', 'self_objective_shifter', 'negation', 'general_shifter', 'negative_shifter',
    'positive_shifter', 'listed_polarity', 'rule_id', 'strength', 'prior_and_negation',
    'prior_and_shifter', 'prior_and_part_of_speech',
] %}

with words as (
    select * from {{ ref('polarity_rules', 'sentence_words') }}
    where level = 'clue'
),

pieces as (
    select * from {{ ref('polarity_rules', 'word_pieces') }}
),

-- A linear model cannot work out that negation turns each polarity its own way, so it gets pairs.
-- A lexicon value is counted in quarters.
clues as (
    select
        *,
        cast(round(lexicon_value * 4) as int) as strength,
        prior_polarity || ' ' || cast(negation as string) as prior_and_negation,
        prior_polarity || ' ' || nearest_shifter as prior_and_shifter,
        prior_polarity || ' ' || part_of_speech as prior_and_part_of_speech
    from {{ ref('polarity_rules', 'clue_features') }}
),

-- Twenty words each way are most of a sentence, and keep the cost of a long text in proportion.
places as (
    select
        clues.sentence_key,
        clues.position,
        distances.n as distance,
        clues.position + distances.n as other_position
    from clues
    cross join {{ numbers('distances', -20, 20) }}
    where distances.n != 0
),

near_words as (
    select
        places.*,
        clues.term,
        words.word,
        words.stem
    from places
    inner join words on places.sentence_key = words.sentence_key and places.other_position = words.position
    inner join clues on places.sentence_key = clues.sentence_key and places.position = clues.position
    where abs(places.distance) <= 5
),

entries as (
    select
        clues.sentence_key, clues.position, names.feature,
        {{ named_column('clues', columns, 'string') }} as value,
        1 as amount
    from clues
    cross join {{ feature_names(columns) }}
    union all
    select clues.sentence_key, clues.position, 'piece' as feature, pieces.piece as value, 1 as amount
    from clues
    inner join pieces on clues.word = pieces.word
    union all
    select
        sentence_key, position, 'placed_word' as feature,
        concat_ws(' ', distance, word) as value, 1 as amount
    from near_words
    where abs(distance) <= 2
    union all
    select
        sentence_key, position, 'word_pair' as feature,
        concat_ws(' ', distance, term, word) as value, 1 as amount
    from near_words
    where abs(distance) = 1
    union all
    select sentence_key, position, 'near_word' as feature, stem as value, 1 / sqrt(abs(distance)) as amount
    from near_words
    union all
    select places.sentence_key, places.position, 'sentence_word' as feature, words.stem as value, 1 as amount
    from places
    inner join words on places.sentence_key = words.sentence_key and places.other_position = words.position
    union all
    select
        places.sentence_key, places.position, 'other_clue' as feature,
        concat_ws(' ', clues.listed_polarity, cast(round(abs(clues.lexicon_value) * 4) as int)) as value,
        1 / sqrt(abs(places.distance)) as amount
    from places
    inner join clues on places.sentence_key = clues.sentence_key and places.other_position = clues.position
    where clues.listed_polarity is not null
)

select
    sentence_key,
    position,
    feature,
    value,
    cast({{ exact('amount') }} as double) as amount
from entries
where value is not null

-- Compiled by dbt: edit the model, then run `make sql`. Reads: clue_features sentence_words word_pieces
-- Each clue as a sparse vector: the paper's features, then its letters and the words around it.
with words as (
    select * from sentence_words
    where level = 'clue'
),
pieces as (
    select * from word_pieces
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
    from clue_features
),
-- Twenty words each way are most of a sentence, and keep the cost of a long text in proportion.
places as (
    select
        clues.sentence_key,
        clues.position,
        clues.term,
        distances.n as distance,
        clues.position + distances.n as other_position
    from clues
    cross join (values (-20), (-19), (-18), (-17), (-16), (-15), (-14), (-13), (-12), (-11), (-10), (-9), (-8), (-7), (-6), (-5), (-4), (-3), (-2), (-1), (0), (1), (2), (3), (4), (5), (6), (7), (8), (9), (10), (11), (12), (13), (14), (15), (16), (17), (18), (19), (20)) as distances (n)
    where distances.n != 0
),
neighbours as (
    select
        places.*,
        words.word,
        words.stem,
        words.lexicon_value,
        others.listed_polarity
    from places
    inner join words on places.sentence_key = words.sentence_key and places.other_position = words.position
    left join clues as others
        on places.sentence_key = others.sentence_key and places.other_position = others.position
),
entries as (
    select
        clues.sentence_key, clues.position, names.feature,
        case names.feature when 'word' then cast(clues.word as string) when 'semantic_id' then cast(clues.semantic_id as string) when 'part_of_speech' then cast(clues.part_of_speech as string) when 'previous_part_of_speech' then cast(clues.previous_part_of_speech as string) when 'next_part_of_speech' then cast(clues.next_part_of_speech as string) when 'prior_polarity' then cast(clues.prior_polarity as string) when 'previous_prior_polarity' then cast(clues.previous_prior_polarity as string) when 'next_prior_polarity' then cast(clues.next_prior_polarity as string) when 'named_entity' then cast(clues.named_entity as string) when 'clue_before' then cast(clues.clue_before as string) when 'clue_after' then cast(clues.clue_after as string) when 'self_intensifier' then cast(clues.self_intensifier as string) when 'intensifier_before_after' then cast(clues.intensifier_before_after as string) when 'connector' then cast(clues.connector as string) when 'shift_connector' then cast(clues.shift_connector as string) when 'objective_shifter' then cast(clues.objective_shifter as string) when 'self_objective_shifter' then cast(clues.self_objective_shifter as string) when 'negation' then cast(clues.negation as string) when 'general_shifter' then cast(clues.general_shifter as string) when 'negative_shifter' then cast(clues.negative_shifter as string) when 'positive_shifter' then cast(clues.positive_shifter as string) when 'listed_polarity' then cast(clues.listed_polarity as string) when 'rule_id' then cast(clues.rule_id as string) when 'strength' then cast(clues.strength as string) when 'prior_and_negation' then cast(clues.prior_and_negation as string) when 'prior_and_shifter' then cast(clues.prior_and_shifter as string) when 'prior_and_part_of_speech' then cast(clues.prior_and_part_of_speech as string) end as value,
        1 as amount
    from clues
    cross join (values ('word'), ('semantic_id'), ('part_of_speech'), ('previous_part_of_speech'), ('next_part_of_speech'), ('prior_polarity'), ('previous_prior_polarity'), ('next_prior_polarity'), ('named_entity'), ('clue_before'), ('clue_after'), ('self_intensifier'), ('intensifier_before_after'), ('connector'), ('shift_connector'), ('objective_shifter'), ('self_objective_shifter'), ('negation'), ('general_shifter'), ('negative_shifter'), ('positive_shifter'), ('listed_polarity'), ('rule_id'), ('strength'), ('prior_and_negation'), ('prior_and_shifter'), ('prior_and_part_of_speech')) as names (feature)
    union all
    select clues.sentence_key, clues.position, 'piece' as feature, pieces.piece as value, 1 as amount
    from clues
    inner join pieces on clues.word = pieces.word
    union all
    select
        sentence_key, position, 'placed_word' as feature,
        concat_ws(' ', distance, word) as value, 1 as amount
    from neighbours
    where abs(distance) <= 2
    union all
    select
        sentence_key, position, 'word_pair' as feature,
        concat_ws(' ', distance, term, word) as value, 1 as amount
    from neighbours
    where abs(distance) = 1
    union all
    select sentence_key, position, 'near_word' as feature, stem as value, 1 / sqrt(abs(distance)) as amount
    from neighbours
    where abs(distance) <= 5
    union all
    select sentence_key, position, 'sentence_word' as feature, stem as value, 1 as amount
    from neighbours
    union all
    select
        sentence_key, position, 'other_clue' as feature,
        concat_ws(' ', listed_polarity, cast(round(abs(lexicon_value) * 4) as int)) as value,
        1 / sqrt(abs(distance)) as amount
    from neighbours
    where listed_polarity is not null
)
select
    sentence_key,
    position,
    feature,
    value,
    cast(sum(cast(amount as decimal(18, 6))) as double) as amount
from entries
where value is not null
group by all

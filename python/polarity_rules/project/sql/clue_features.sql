-- Compiled by dbt: edit the model, then run `make sql`. Reads: classifier_rules sentence_words
-- Each clue's features in the second paper's two steps (sections VI.C and VI.D).
with words as (
    select * from sentence_words
    where level = 'clue'
),
rules as (
    select * from classifier_rules
),
clues as (
    select * from words
    where prior_polarity != 'neutral'
),
places as (
    select
        clues.sentence_key,
        clues.sentence_number,
        clues.position as clue_position,
        clues.prior_polarity as clue_polarity,
        distances.n as distance,
        clues.position + distances.n as position
    from clues
    cross join (values (-4), (-3), (-2), (-1), (0), (1), (2), (3), (4)) as distances (n)
),
-- The paper gives four words for negation. The other features look no further.
neighbours as (
    select
        words.*,
        places.clue_position,
        places.clue_polarity,
        places.distance,
        words.prior_polarity != 'neutral' and places.distance != 0 as is_clue,
        -- A connector that is written onto a word stands just before it.
        case
            when words.has_connector then places.distance - 0.5
            when words.is_connector and places.distance != 0 then places.distance
        end as connector_at,
        case when words.is_contrast and places.distance != 0 then places.distance end as contrast_at
    from places
    inner join words
        on
            places.sentence_key = words.sentence_key
            and places.position = words.position
            and places.sentence_number = words.sentence_number
),
around as (
    select
        sentence_key,
        clue_position as position,
            max(case when distance = -1 then part_of_speech end) as previous_part_of_speech,
            max(case when distance = -1 then prior_polarity end) as previous_prior_polarity,
            max(case when distance = 1 then part_of_speech end) as next_part_of_speech,
            max(case when distance = 1 then prior_polarity end) as next_prior_polarity,
        bool_or(abs(distance) = 1 and is_intensifier) as intensifier_before_after,
            coalesce(
                min(case when is_clue then distance end)
                < max(case when connector_at < 0 then connector_at end)
                or max(case when is_clue then distance end)
                > min(case when connector_at > 0 then connector_at end),
                false
            ) as connector_between_clues,
            coalesce(
                min(case when is_clue then distance end)
                < max(case when contrast_at < 0 then contrast_at end)
                or max(case when is_clue then distance end)
                > min(case when contrast_at > 0 then contrast_at end),
                false
            ) as contrast_between_clues,
        bool_or(distance in (-2, -1) and is_objective_shifter) as objective_shifter,
        bool_or(distance < 0 and is_negator or distance > 0 and is_trailing_negator) as negation,
        min_by(term, case when distance > 0 and is_trailing_negator then distance end) as next_negator,
        bool_or(distance < 0 and is_general_shifter) as general_shifter,
        bool_or(distance < 0 and is_negative_shifter) as negative_shifter,
        bool_or(distance < 0 and is_positive_shifter) as positive_shifter,
        max_by(term, case
            when distance >= 0 then null
            when is_negator or is_general_shifter or is_negative_shifter or is_positive_shifter then distance
        end) as nearest_shifter
    from neighbours
    group by all
),
matches as (
    select
        neighbours.sentence_key,
        neighbours.clue_position as position,
        rules.rule_id,
        rules.kind
    from neighbours
    inner join rules
        on
            neighbours.distance = rules.distance
            and neighbours.term = rules.term
            and neighbours.clue_polarity = rules.prior_polarity
    group by all
    having count(*) = max(rules.slot_count)
),
mined as (
    select
        sentence_key,
        position,
        min(rule_id) as rule_id,
        bool_or(kind = 'general') as general_shifter,
        bool_or(kind = 'negative') as negative_shifter,
        bool_or(kind = 'positive') as positive_shifter
    from matches
    group by all
),
features as (
    select
        clues.sentence_key,
        clues.position,
        clues.span_start,
        clues.span_end,
        clues.term,
        clues.word,
        coalesce(clues.sense, clues.stem) as semantic_id,
        clues.part_of_speech,
        coalesce(around.previous_part_of_speech, 'none') as previous_part_of_speech,
        coalesce(around.next_part_of_speech, 'none') as next_part_of_speech,
        clues.prior_polarity,
        coalesce(around.previous_prior_polarity, 'neutral') as previous_prior_polarity,
        coalesce(around.next_prior_polarity, 'neutral') as next_prior_polarity,
        clues.is_entity as named_entity,
        coalesce(around.previous_prior_polarity != 'neutral', false) as clue_before,
        coalesce(around.next_prior_polarity != 'neutral', false) as clue_after,
        clues.is_intensifier as self_intensifier,
        around.intensifier_before_after,
        around.connector_between_clues as connector,
        around.contrast_between_clues as shift_connector,
        around.objective_shifter,
        clues.is_objective_shifter as self_objective_shifter,
        around.negation,
            around.general_shifter or coalesce(mined.general_shifter, false) as general_shifter,
            around.negative_shifter or coalesce(mined.negative_shifter, false) as negative_shifter,
            around.positive_shifter or coalesce(mined.positive_shifter, false) as positive_shifter,
        around.nearest_shifter,
        around.next_negator,
        mined.rule_id,
        clues.lexicon_value
    from clues
    inner join around on clues.sentence_key = around.sentence_key and clues.position = around.position
    left join mined on clues.sentence_key = mined.sentence_key and clues.position = mined.position
)
select
    *,
    case
        when named_entity then 'neutral'
        when positive_shifter != negative_shifter
            then case when positive_shifter != negation then 'positive' else 'negative' end
        when (prior_polarity = 'positive') != (negation or general_shifter) then 'positive'
        else 'negative'
    end as listed_polarity
from features

-- Compiled by dbt: edit the model, then run `make sql`. Reads: classifier_rules sentence_words
-- Each clue's features in the second paper's two steps (sections VI.C and VI.D).
with words as (
    select * from sentence_words
    where level = 'clue'
),
slots as (
    select
        *,
        dense_rank() over (order by term) as code
    from classifier_rules
),
codes as (
    select distinct term, code from slots
),
rules as (
    select
            max(case when distance = -3 then code else 0 end) as c1,
            max(case when distance = -2 then code else 0 end) as c2,
            max(case when distance = -1 then code else 0 end) as c3,
            max(case when distance = 1 then code else 0 end) as c4,
            max(case when distance = 2 then code else 0 end) as c5,
            max(case when distance = 3 then code else 0 end) as c6,
        rule_id,
        prior_polarity,
        kind
    from slots
    group by rule_id, prior_polarity, kind
),
patterns as (
    select
        *,
        least(c1, 1) * 32 + least(c2, 1) * 16 + least(c3, 1) * 8 + least(c4, 1) * 4 + least(c5, 1) * 2 + least(c6, 1) * 1 as mask
    from rules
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
        steps.n as distance,
        clues.position + steps.n as position
    from clues
    cross join (values (-4), (-3), (-2), (-1), (0), (1), (2), (3), (4)) as steps (n)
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
-- A word that is in no rule leaves its slot empty.
windows as (
    select
            max(case when neighbours.distance = -3 then codes.code else 0 end)
                as c1,
            max(case when neighbours.distance = -2 then codes.code else 0 end)
                as c2,
            max(case when neighbours.distance = -1 then codes.code else 0 end)
                as c3,
            max(case when neighbours.distance = 1 then codes.code else 0 end)
                as c4,
            max(case when neighbours.distance = 2 then codes.code else 0 end)
                as c5,
            max(case when neighbours.distance = 3 then codes.code else 0 end)
                as c6,
        neighbours.sentence_key,
        neighbours.clue_position as position,
        neighbours.clue_polarity
    from neighbours
    inner join codes on neighbours.term = codes.term
    group by all
),
mined as (
    select
        windows.sentence_key,
        windows.position,
        min(patterns.rule_id) as rule_id,
        bool_or(patterns.kind = 'general') as general_shifter,
        bool_or(patterns.kind = 'negative') as negative_shifter,
        bool_or(patterns.kind = 'positive') as positive_shifter
    from (
        select windows.*, masks.mask
        from windows
        cross join (select distinct mask from patterns) as masks
    ) as windows
    inner join patterns
        on windows.mask = patterns.mask and windows.c1 * ((windows.mask >> 5) & 1) = patterns.c1 and windows.c2 * ((windows.mask >> 4) & 1) = patterns.c2 and windows.c3 * ((windows.mask >> 3) & 1) = patterns.c3 and windows.c4 * ((windows.mask >> 2) & 1) = patterns.c4 and windows.c5 * ((windows.mask >> 1) & 1) = patterns.c5 and windows.c6 * ((windows.mask >> 0) & 1) = patterns.c6
    where windows.clue_polarity = patterns.prior_polarity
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

-- Each clue's features in the second paper's two steps (sections VI.C and VI.D).
{%- set distances = (-3, -2, -1, 1, 2, 3) %}

with words as (
    select * from {{ ref('polarity_rules', 'sentence_words') }}
    where level = 'clue'
),

slots as (
    select
        *,
        dense_rank() over (order by term) as code
    from {{ source('polarity_rules', 'classifier_rules') }}
),

codes as (
    select distinct term, code from slots
),

rules as (
    select
        {%- for distance in distances %}
            max(case when distance = {{ distance }} then code else 0 end) as c{{ loop.index }},
        {%- endfor %}
        rule_id,
        prior_polarity,
        kind
    from slots
    group by rule_id, prior_polarity, kind
),

patterns as (
    select
        *,
        {{ filled_slots() }} as mask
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
    cross join {{ numbers('steps', -4, 4) }}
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
        {%- for side, distance in (('previous', -1), ('next', 1)) %}
            max(case when distance = {{ distance }} then part_of_speech end) as {{ side }}_part_of_speech,
            max(case when distance = {{ distance }} then prior_polarity end) as {{ side }}_prior_polarity,
        {%- endfor %}
        bool_or(abs(distance) = 1 and is_intensifier) as intensifier_before_after,
        {%- for link in ('connector', 'contrast') %}
            coalesce(
                min(case when is_clue then distance end)
                < max(case when {{ link }}_at < 0 then {{ link }}_at end)
                or max(case when is_clue then distance end)
                > min(case when {{ link }}_at > 0 then {{ link }}_at end),
                false
            ) as {{ link }}_between_clues,
        {%- endfor %}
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
        {%- for distance in distances %}
            max(case when neighbours.distance = {{ distance }} then codes.code else 0 end)
                as c{{ loop.index }},
        {%- endfor %}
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
    from {{ join_patterns('windows', 'patterns') }}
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
        {%- for kind in ('general', 'negative', 'positive') %}
            around.{{ kind }}_shifter or coalesce(mined.{{ kind }}_shifter, false) as {{ kind }}_shifter,
        {%- endfor %}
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

-- Each candidate's multiplier, by the slope test, and z = (multiplier - baseline) / standard error.
-- A topic flattens the slope of the words on both its sides, where a shifter acts one way. So the
-- baseline is the same words' multiplier on the other side of the clue, if that is nearer than 1.
--
-- A stop word is no topic, and may act both ways, as "pas" does in "pas bon" and "marche pas". Next
-- to its clue it is held against the usual candidate, whose multiplier is under 1, since a word says
-- less in company than alone.
{#- A word of degree, such as "très", is beside a strong clue this many times as often as usual. #}
{%- set degree_pull = 2.5 %}

with candidates as (
    select * from {{ ref('polarity_rules', 'candidates') }}
),

windows as (
    select * from {{ ref('polarity_rules', 'clue_windows') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

matched as (
    select
        windows.*,
        candidates.pattern_key
    from {{ join_patterns('windows', 'candidates') }}
),

{{ fit_slopes('matched', 'priors') }},

counts as (
    select
        pattern_words.pattern_key,
        sum(pattern_words.uses) as uses,
        sum(pattern_words.uses * {{ exact('abs(priors.log_odds)') }}) as clue_strength
    from pattern_words
    inner join priors on pattern_words.term_code = priors.term_code
    group by pattern_words.pattern_key
),

placed as (
    select
        candidates.*,
        counts.uses,
        slopes.multiplier,
        slopes.standard_error,
        coalesce(priors.is_stop_word, false) and candidates.distance = 1 as is_stop_word,
        cast(counts.clue_strength as double) / nullif(priors.positive_reviews + priors.negative_reviews, 0)
            as pull
    from candidates
    inner join slopes on candidates.pattern_key = slopes.pattern_key
    inner join counts on candidates.pattern_key = counts.pattern_key
    left join priors on candidates.words = priors.term
),

-- Means are weighted by precision, with the slope test's own prior.
{%- set mean %}
    ({{ slope_precision() }} + sum(multiplier / power(standard_error, 2)))
    / ({{ slope_precision() }} + sum(1 / power(standard_error, 2)))
{%- endset %}
sides as (
    select
        words,
        side,
        {{ mean }} as multiplier
    from placed
    group by words, side
),

usual as (
    select
        {{ mean }} as multiplier,
        avg(pull) as pull
    from placed
    where is_stop_word
),

compared as (
    select
        placed.*,
        placed.is_stop_word and placed.multiplier > 1 and placed.pull > {{ degree_pull }} * usual.pull
            as is_degree_word,
        {{ rounded('usual.multiplier') }} as usual_multiplier,
        least(
            greatest({{ rounded('coalesce(sides.multiplier, 1)') }}, least(placed.multiplier, 1)),
            greatest(placed.multiplier, 1)
        ) as other_side
    from placed
    cross join usual
    left join sides on placed.words = sides.words and placed.side != sides.side
),

based as (
    select
        *,
        case
            when is_degree_word then usual_multiplier
            when is_stop_word then greatest(other_side, usual_multiplier)
            else other_side
        end as baseline
    from compared
)

select
    *,
    {{ rounded('(multiplier - baseline) / standard_error') }} as z
from based

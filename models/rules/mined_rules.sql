-- The slope test again, with each clue given only to the surest pattern that matches it. That is the
-- end of `do _ *`, whose slope was that of "do not".
{#- A negator sets scope, so it must be surer than other rules. A contrast word needs a clause after
    it, so it ends under one sentence in twenty, where a negator after its word ends many. #}
{%- set negator_z, seldom = var('polarity_rule_min_z') * 2, 0.05 %}
{#- A stop word is one of few, and its multiplier is blurred by clues that are mere grammar. #}
{%- set stop_word_z, stop_word_multiplier = var('polarity_rule_min_z') * 1.5, 0.2 %}

with patterns as (
    select * from {{ ref('polarity_rules', 'significant_patterns') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

windows as (
    select * from {{ ref('polarity_rules', 'clue_windows') }}
),

-- With no word list a negator is a clue too, and the words that it negates would seem to act on it.
negators as (
    select priors.term_code
    from patterns
    inner join priors on patterns.words = priors.term
    where patterns.multiplier < {{ var('polarity_negator_multiplier') }} and patterns.z < -{{ negator_z }}
),

surest as (
    select
        windows.*,
        patterns.pattern_key
    from {{ join_patterns('windows', 'patterns') }}
    where windows.term_code not in (select negators.term_code from negators)
    qualify row_number() over (
        partition by windows.review_key, windows.position
        order by patterns.sureness desc, patterns.length desc, patterns.pattern asc
    ) = 1
),

{{ fit_slopes('surest', 'priors') }},

spread as (
    select
        pattern_key,
        avg(case when c5 = 0 then 1 else 0 end) as end_share
    from surest
    group by pattern_key
    having count(distinct voice_key) >= {{ var('polarity_rule_min_words') }}
),

retested as (
    select
        patterns.pattern_key,
        patterns.pattern,
        patterns.n1, patterns.n2, patterns.n3, patterns.n4, patterns.n5, patterns.n6,
        patterns.mask,
        patterns.side,
        patterns.distance,
        patterns.length,
        patterns.words,
        patterns.is_stop_word,
        slopes.intercept,
        slopes.multiplier,
        spread.end_share,
        {{ rounded('(slopes.multiplier - patterns.baseline) / slopes.standard_error') }} as z
    from patterns
    inner join slopes on patterns.pattern_key = slopes.pattern_key
    inner join spread on patterns.pattern_key = spread.pattern_key
    where
        (slopes.multiplier - patterns.baseline) / slopes.standard_error * sign(patterns.z)
        > patterns.least_z
),

contrasts as (
    select words from retested
    where multiplier < 1 and side = 'after' and length = 1
    group by words
    having count(*) > 1 and max(case when distance = 1 then end_share end) < {{ seldom }}
)

select
    *,
    case
        when multiplier > 1 then 'intensifier'
        when words in (select contrasts.words from contrasts) then 'contrast'
        when multiplier < {{ var('polarity_negator_multiplier') }} and z < -{{ negator_z }} then 'negator'
        when is_stop_word and multiplier < {{ stop_word_multiplier }} and z < -{{ stop_word_z }}
            then 'negator'
        else 'softener'
    end as role
from retested

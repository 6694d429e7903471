-- The slope test again, with each clue given only to the surest pattern that matches it. That is the
-- end of `do _ *`, whose slope was that of "do not".
{#- A negator sets scope, so it must be surer than other rules. A contrast word needs a clause after
    it, so it ends under one sentence in twenty, where a negator after its word ends many. #}
{%- set negator_z, seldom = var('polarity_rule_min_z') * 2, 0.05 %}

with patterns as (
    select * from {{ ref('polarity_rules', 'significant_patterns') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

-- With no word list a negator is a clue too, and the words that it negates would seem to act on it.
surest as (
    select * from {{ ref('polarity_rules', 'pattern_matches') }}
    where
        is_surest and term_code not in (
            select patterns.c1 + patterns.c2 + patterns.c3 + patterns.c4 + patterns.c5 + patterns.c6
            from patterns
            where
                bit_count(patterns.mask) = 1
                and patterns.multiplier < {{ var('polarity_negator_multiplier') }}
                and patterns.z < -{{ negator_z }}
        )
),

{{ fit_slopes('surest', 'priors') }},

spread as (
    select
        pattern_key,
        avg(case when is_near_end then 1 else 0 end) as end_share
    from surest
    group by pattern_key
    having count(distinct review_key) >= {{ var('polarity_rule_min_words') }}
),

retested as (
    select
        patterns.pattern_key,
        patterns.pattern,
        patterns.n1, patterns.n2, patterns.n3, patterns.n4, patterns.n5, patterns.n6,
        patterns.mask,
        patterns.words,
        slopes.intercept,
        slopes.multiplier,
        spread.end_share,
        {{ rounded('(slopes.multiplier - patterns.baseline) / slopes.standard_error') }} as z
    from patterns
    inner join slopes on patterns.pattern_key = slopes.pattern_key
    inner join spread on patterns.pattern_key = spread.pattern_key
    where
        (slopes.multiplier - patterns.baseline) / slopes.standard_error * sign(patterns.z)
        > {{ var('polarity_rule_min_z') }}
),

contrasts as (
    select words from retested
    where multiplier < 1 and mask in (4, 2, 1)
    group by words
    having count(*) > 1 and max(case when mask = 4 then end_share end) < {{ seldom }}
)

select
    *,
    case
        when multiplier > 1 then 'intensifier'
        when words in (select contrasts.words from contrasts) then 'contrast'
        when multiplier < {{ var('polarity_negator_multiplier') }} and z < -{{ negator_z }} then 'negator'
        else 'softener'
    end as role
from retested

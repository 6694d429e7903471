-- Each phrase that says an action fails, with the commonest such phrase for the same action:
-- "can't log in" for "unable to login" and "not logging in".
{#- A particle belongs to a verb that has it this often. #}
{%- set particle_share = 0.3 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

words as (
    select * from {{ ref('polarity_rules', 'aspect_words') }}
),

things as (
    select * from {{ ref('polarity_rules', 'aspect_things') }}
),

negated as (
    select
        *,
        case instr(shape, 'w')
            {%- for n in range(1, 5) %} when {{ n }} then term_{{ n }}{% endfor %}
        end as verb,
        case instr(shape, 'p') when 3 then term_3 when 4 then term_4 else 0 end as particle
    from phrases
    where shape like 'n%'
),

actions as (
    select
        negated.*,
        -- The stems of its aspect's name join "login", "logging in" and "sign in".
        coalesce(
            name_words.stem || split_part(names.entry, ' ', 2),
            concat(words.stem, split_part(bare.entry, ' ', 2))
        ) as action,
        words.stem,
        -- "not charge" is a piece of "does not charge", but "not loading" is whole.
        negator.part_of_speech = 'particle' and words.tag not in ('participle', 'adjective') as is_clipped
    from negated
    inner join words on negated.verb = words.term_code
    inner join phrases as bare on negated.verb = bare.term_1 and negated.particle = bare.term_2
    inner join {{ ref('polarity_rules', 'aspect_profiles') }} as profiles on words.phrase_rank = profiles.phrase_rank
    inner join {{ ref('polarity_rules', 'aspect_terms') }} as negator on negated.term_1 = negator.term_code
    left join things on bare.phrase_rank = things.phrase_rank and negated.particle != 0
    left join phrases as names on things.aspect_rank = names.phrase_rank
    left join words as name_words on names.term_1 = name_words.term_code
    where
        bare.term_3 = 0
        and not words.is_graded
        and words.tag != 'adverb'
        and not (words.is_opinion and words.tag = 'adjective')
        and profiles.noun_log_odds < -0.2
        and (negated.particle = 0 or things.phrase_rank is not null or bare.uses >= {{ particle_share }} * words.uses)
),

-- A verb whose failures mostly have one particle means that without it too.
particles as (
    select stem, action
    from actions
    group by stem, action, particle = 0
    qualify
        not (particle = 0)
        and 2 * sum(uses) > sum(case when particle = 0 then sum(uses) end) over (partition by stem)
        and row_number() over (partition by stem, particle = 0 order by sum(uses) desc, action) = 1
),

grouped as (
    select actions.phrase_rank, actions.uses, actions.low_uses, actions.is_clipped,
        particles.action is not null as lacks_particle,
        coalesce(particles.action, actions.action) as action
    from actions
    left join particles on actions.stem = particles.stem and actions.particle = 0
)

select
    phrase_rank,
    first_value(phrase_rank) over (partition by action order by is_clipped is true, lacks_particle, phrase_rank) as aspect_rank
from grouped
qualify
    sum(low_uses) over (partition by action) / sum(uses) over (partition by action)
    > (select (1 + 2 * sum(low_uses) / sum(uses)) / 3 from phrases where shape = 'w')

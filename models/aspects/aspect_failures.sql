-- Each phrase that says an action fails, with the phrase that names its aspect: "can't send" for
-- "unable to send" and "not sending".
{#- A word is used as a verb below these noun_log_odds. #}
{%- set verb_odds = -0.2 %}
{#- A particle belongs to a verb that has it this often. #}
{%- set particle_share = 0.2 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

words as (
    select * from {{ ref('polarity_rules', 'aspect_words') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'aspect_terms') }}
),

-- An aspect is an action if it is named by a verb that few but the unhappy mention: "login".
things as (
    select
        things.phrase_rank,
        things.aspect_rank,
        names.shape in ('w', 'wp')
        and name_words.noun_log_odds < {{ verb_odds }}
        and sum(phrases.excess_low_uses) over (partition by things.aspect_rank) > 0
        and not bool_or(things.is_mishap) over (partition by things.aspect_rank) as is_action
    from {{ ref('polarity_rules', 'aspect_things') }} as things
    inner join phrases on things.phrase_rank = phrases.phrase_rank
    inner join phrases as names on things.aspect_rank = names.phrase_rank
    left join words as name_words on names.term_1 = name_words.term_code
),

negated as (
    select
        *,
        case instr(shape, 'w') when 2 then term_2 when 3 then term_3 else term_4 end as verb,
        case instr(shape, 'p') when 3 then term_3 when 4 then term_4 else 0 end as particle
    from phrases
    where shape like 'n%'
),

failures as (
    select
        negated.*,
        words.stem,
        concat(words.stem, split_part(bare.entry, ' ', 2)) as action,
        case when things.is_action then things.aspect_rank end as thing_rank,
        -- "Not charge" is a piece of "does not charge", but "not loading" is whole.
        coalesce(negators.part_of_speech = 'particle', false)
        and words.tag not in ('participle', 'adjective') as is_clipped
    from negated
    inner join words on negated.verb = words.term_code
    inner join terms as negators on negated.term_1 = negators.term_code
    inner join phrases as bare
        on negated.verb = bare.term_1 and negated.particle = bare.term_2 and bare.term_3 = 0
    left join things on bare.phrase_rank = things.phrase_rank
    where
        words.noun_log_odds < {{ verb_odds }}
        and not words.is_graded
        and words.tag != 'adverb'
        and not (words.is_opinion and words.tag = 'adjective')
        and (things.phrase_rank is not null or bare.uses >= {{ particle_share }} * words.uses)
),

counts as (
    select stem, action, particle, sum(uses) as uses
    from failures
    group by all
),

-- A verb that has one particle in a third of its failures means that without it too: "can't log into".
particles as (
    select stem, action
    from counts
    qualify
        particle != 0
        and 3 * uses > sum(case when particle = 0 then uses end) over (partition by stem)
        and row_number() over (partition by stem, particle = 0 order by uses desc, action asc) = 1
),

grouped as (
    select
        failures.phrase_rank,
        failures.excess_low_uses,
        failures.thing_rank,
        failures.is_clipped or particles.action is not null as is_clipped,
        coalesce(particles.action, failures.action) as action
    from failures
    left join particles on failures.stem = particles.stem and failures.particle = 0
)

select
    phrase_rank,
    coalesce(
        min(thing_rank) over same_action,
        min(case when not is_clipped then phrase_rank end) over same_action,
        min(phrase_rank) over same_action
    ) as aspect_rank
from grouped
window same_action as (partition by action)
qualify sum(excess_low_uses) over same_action > 0

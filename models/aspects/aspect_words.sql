-- The part that each word can play in the wording of an aspect, or beside one.
{#- From this lexicon value up, a word is an opinion ("mess"), and not what one is about ("error"). #}
{%- set opinion_value = 0.45 %}

with vocabulary as (
    -- A Korean word's later syllables start with a joiner.
    select *, word like '{{ "\u2060" }}%' as is_inside from {{ source('polarity_rules', 'vocabulary') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

lists as (
    select * from {{ source('polarity_rules', 'aspect_lists') }}
),

roles as (
    select term, role from lists
    union all
    select terms.term, lists.role
    from lists
    inner join terms on lists.stem = terms.stem
    union all
    -- Who someone is makes no complaint, though "Thai food" can.
    select phrase as term, case when role = 'identity' then 'empty' else 'stop' end as role
    from {{ source('polarity_rules', 'influencers') }}
    where role in ('identity', 'negator', 'contrast', 'connector', 'intensifier')
    union all
    select term, 'person' as role from {{ source('polarity_rules', 'person_names') }}
),

flags as (
    select
        term,
        {%- for role in 'thing empty person determiner demonstrative predicate intensifier'.split() %}
            bool_or(role = '{{ role }}') as is_{{ role }},
        {%- endfor %}
        bool_or(role not in ('thing', 'empty')) as is_stop
    from roles
    group by term
)

select
    vocabulary.code,
    vocabulary.word,
    terms.term,
    terms.stem,
    vocabulary.is_inside,
    case
        when flags.is_person or terms.is_function or terms.part_of_speech = 'number' then 'none'
        when flags.is_empty then 'empty'
        when flags.is_stop and not vocabulary.is_inside then 'none'
        when flags.is_thing then 'thing'
        when abs(terms.lexicon_value) >= {{ opinion_value }} then 'none'
        -- Arabic writes its determiner onto the word.
        when terms.part_of_speech = 'noun' and vocabulary.word like 'ال%' then 'thing'
        when terms.part_of_speech in ('noun', 'adjective') then terms.part_of_speech
        when terms.part_of_speech in ('verb', 'participle') then 'verb'
        when terms.part_of_speech is null then 'untagged'
        else 'none'
    end as kind,
    kind in ('thing', 'empty', 'noun', 'untagged') as may_be_noun,
    coalesce(flags.is_determiner or terms.part_of_speech = 'adjective' and terms.lexicon_value != 0, false)
        as leads_noun,
    coalesce(flags.is_predicate, false) as follows_noun,
    coalesce(flags.is_demonstrative, false) as is_demonstrative,
    coalesce(flags.is_intensifier, false) as is_intensifier
from vocabulary
inner join terms on vocabulary.term_code = terms.term_code
left join flags on case when vocabulary.is_inside then vocabulary.word else terms.term end = flags.term

-- Every term of the reviews, lexicon, identity list or overrides, and what is known of it before any
-- rating. Only those of the reviews have a code.
{#- A forced word has a clear word's value. #}
{%- set forced_value = 0.5 %}

with vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
    qualify row_number() over (partition by term_code order by word != term, word) = 1
),

lists as (
    select * from {{ source('polarity_rules', 'influencers') }}
),

overrides as (
    select * from {{ ref('polarity_rules', 'stg_overrides') }}
    where kind = 'word'
),

vader as (
    select * from {{ source('polarity_rules', 'settings') }}
    where name = 'lexicon' and value = 'vader'
),

-- VADER was made for social media, so a list adds the plain words of reviews, at a fair word's value.
valued as (
    select
        term,
        value
    from {{ source('polarity_rules', 'lexicon') }}
    union all
    select
        phrase as term,
        case when role = 'positive_word' then 0.4 else -0.4 end as value
    from lists
    where role in ('positive_word', 'negative_word') and (select count(*) from vader) > 0
),

lexicon as (
    select
        term,
        {{ rounded('avg(value)') }} as lexicon_value
    from valued
    group by term
),

roles as (
    select
        phrase as term,
        bool_or(role = 'function') as is_function,
        bool_or(role = 'intensifier') as is_intensifier,
        bool_or(role = 'irrealis') as is_irrealis,
        bool_or(role = 'negator') as is_negator,
        bool_or(role = 'request') as is_request,
        bool_or(role = 'identity') as is_identity
    from lists
    where role not in ('positive_word', 'negative_word')
    group by phrase
),

stop_words as (
    select term from {{ source('polarity_rules', 'aspect_lists') }}
    where role = 'stop' and term is not null and (select count(*) from roles) = 0
),

known as (
    select term from vocabulary
    union
    select term from lexicon
    union
    select term from roles
    where is_identity
    union
    select entry as term from overrides
),

classed as (
    select
        known.term,
        vocabulary.term_code,
        vocabulary.part_of_speech,
        vocabulary.stem,
        lexicon.lexicon_value,
        overrides.polarity as forced_polarity,
        roles.term is not null as is_listed,
        known.term in (select stop_words.term from stop_words) as is_stop_word,
        {%- for role in ('function', 'intensifier', 'irrealis', 'negator', 'request', 'identity') %}
            coalesce(roles.is_{{ role }}, false) as is_{{ role }},
        {%- endfor %}
        case
            when overrides.action = 'force' then 'forced'
            when overrides.action = 'veto' then 'barred'
            when regexp_extract(known.term, '[0-9]', 0) != '' or vocabulary.part_of_speech = 'number'
                then 'barred'
            when roles.is_identity then 'identity'
            when roles.is_negator or roles.is_request then 'function'
            when roles.is_function and lexicon.lexicon_value is null then 'function'
            when lexicon.lexicon_value is not null then 'lexicon'
            -- Only English has a tagger good enough to tell opinions from topics, and a lexicon.
            when (select count(*) from valued) = 0 then 'untagged'
            when vocabulary.part_of_speech in ('adjective', 'adverb', 'participle') then 'modifier'
            when vocabulary.part_of_speech is not null then 'topic'
            else 'untagged'
        end as word_class
    from known
    left join vocabulary on known.term = vocabulary.term
    left join lexicon on known.term = lexicon.term
    left join roles on known.term = roles.term
    left join overrides on known.term = overrides.entry
)

select
    *,
    case
        when word_class = 'lexicon' then lexicon_value
        when word_class != 'forced' then 0
        when forced_polarity = 'positive' then {{ forced_value }}
        else -{{ forced_value }}
    end as listed_value
from classed

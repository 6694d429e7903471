-- Compiled by dbt: edit the model, then run `make sql`. Reads: influencers lexicon settings stg_overrides vocabulary
-- Every term of the reviews, lexicon, identity list or overrides. Only those of the reviews have a code.
with vocabulary as (
    select * from vocabulary
    qualify row_number() over (partition by term_code order by word != term, word) = 1
),
lists as (
    select * from influencers
),
vader as (
    select * from settings
    where name = 'lexicon' and value = 'vader'
),
-- VADER was made for social media, so a list adds the plain words of reviews, at a fair word's value.
valued as (
    select
        term,
        value
    from lexicon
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
        round(cast(avg(value) as double), 4) as lexicon_value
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
known as (
    select term from vocabulary
    union
    select term from lexicon
    union
    select term from roles
    where is_identity
    union
    select entry as term from stg_overrides
    where kind = 'word'
)
select
    known.term,
    vocabulary.term_code,
    vocabulary.part_of_speech,
    vocabulary.stem,
    lexicon.lexicon_value,
    roles.term is not null as is_listed,
    coalesce(roles.is_function, false) as is_function,
    coalesce(roles.is_intensifier, false) as is_intensifier,
    coalesce(roles.is_irrealis, false) as is_irrealis,
    coalesce(roles.is_negator, false) as is_negator,
    coalesce(roles.is_request, false) as is_request,
    coalesce(roles.is_identity, false) as is_identity
from known
left join vocabulary on known.term = vocabulary.term
left join lexicon on known.term = lexicon.term
left join roles on known.term = roles.term

-- The part that each term can play in the wording of an aspect, or beside one.
with terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
    where term_code is not null
),

lists as (
    select * from {{ source('polarity_rules', 'aspect_lists') }}
),

influences as (
    select * from {{ ref('polarity_rules', 'influences') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

intensifiers as (
    select count(*) > 0 as are_known from influences
    where role = 'intensifier'
),

roles as (
    select term, role, true as is_before from lists
    union all
    select terms.term, lists.role, true as is_before
    from lists
    inner join terms on lists.stem = terms.stem
    union all
    select phrase as term, role, side = 'before' as is_before from influences
    where role in ('negator', 'intensifier', 'contrast', 'connector')
    union all
    -- Who someone is makes no complaint, though "Thai food" can.
    select phrase as term, 'empty' as role, true as is_before from influences
    where role = 'identity'
),

flags as (
    select
        term,
        {%- for role in (
            'empty', 'stop', 'advice', 'link', 'particle', 'demonstrative', 'determiner', 'mishap', 'fault',
            'connector',
        ) %}
            bool_or(role = '{{ role }}') as is_{{ role }},
        {%- endfor %}
        bool_or(role = 'negator' and is_before) as negates_next,
        bool_or(role = 'intensifier' and is_before) as intensifies_next,
        bool_or(role = 'intensifier' and not is_before) as intensifies_previous
    from roles
    group by all
)

select
    terms.term_code,
    terms.term,
    terms.stem,
    terms.part_of_speech,
    terms.lexicon_value,
    -- One letter, so that a phrase's shape is a short string. A dot plays no part.
    case
        when flags.is_advice then '.'
        when flags.negates_next then 'n'
        when flags.is_link then 'l'
        when flags.is_particle then 'p'
        when flags.is_connector then 'c'
        when flags.intensifies_next or flags.intensifies_previous then '.'
        when terms.is_function or terms.part_of_speech = 'number' then '.'
        when flags.is_empty then 'e'
        -- With no tagger, stop words are the examples of what a noun is not.
        when flags.is_stop and terms.part_of_speech is null then 's'
        when flags.is_fault then 'w'
        when flags.term is not null then '.'
        else 'w'
    end as shape,
    {%- for flag in (
        'is_demonstrative', 'is_determiner', 'is_mishap', 'is_fault', 'intensifies_next', 'intensifies_previous'
    ) %}
        coalesce(flags.{{ flag }}, false) as {{ flag }},
    {%- endfor %}
    -- What is said of a subject starts with an intensifier. Too few texts to show any still have clues.
    coalesce(case
        when intensifiers.are_known then flags.intensifies_next or flags.intensifies_previous
        else priors.prior_polarity is not null
    end, false) as is_predicate
from terms
left join flags on terms.term = flags.term
left join priors on terms.term = priors.term
cross join intensifiers

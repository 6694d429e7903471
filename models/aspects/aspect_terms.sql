-- The part that each term can play in the wording of an aspect.
with terms as (
    select * from {{ ref('polarity_rules', 'early_terms') }}
),

lists as (
    select * from {{ source('polarity_rules', 'aspect_lists') }}
),

influences as (
    select * from {{ ref('polarity_rules', 'early_influences') }}
),

roles as (
    select term, role, cast(null as string) as side from lists
    union all
    select terms.term, lists.role, null as side
    from lists
    inner join terms on lists.stem = terms.stem
    union all
    select phrase as term, role, side from influences
    where role in ('negator', 'intensifier', 'contrast', 'connector')
),

flags as (
    select
        term,
        {%- for role in (
            'empty', 'advice', 'link', 'particle', 'demonstrative', 'determiner', 'mishap', 'connector'
        ) %}
            bool_or(role = '{{ role }}') as is_{{ role }},
        {%- endfor %}
        bool_or(role = 'negator' and side is distinct from 'after') as negates_next,
        bool_or(role = 'negator' and side = 'after') as negates_previous,
        bool_or(role = 'intensifier' and side is distinct from 'after') as intensifies_next,
        bool_or(role = 'intensifier' and side = 'after') as intensifies_previous
    from roles
    group by all
)

select
    terms.term_code,
    terms.term,
    terms.stem,
    terms.part_of_speech,
    terms.lexicon_value,
    -- One letter, so that a phrase's shape is a short string. A dot is no part of any aspect.
    case
        when flags.is_advice then '.'
        when flags.negates_next then 'n'
        when flags.negates_previous then 'a'
        when flags.is_link then 'l'
        when flags.is_particle then 'p'
        when flags.is_connector then 'c'
        when flags.intensifies_next or flags.intensifies_previous then 'i'
        when terms.is_function or terms.part_of_speech = 'number' then '.'
        when flags.is_empty then 'e'
        when flags.is_demonstrative or flags.is_mishap or terms.part_of_speech is not null and flags.term is not null then '.'
        when flags.term is not null then 's'
        else 'w'
    end as shape,
    {%- for flag in (
        'is_demonstrative', 'is_determiner', 'is_mishap', 'intensifies_next', 'intensifies_previous'
    ) %}
        coalesce(flags.{{ flag }}, false) as {{ flag }}{{ ',' if not loop.last }}
    {%- endfor %}
from terms
left join flags on terms.term = flags.term

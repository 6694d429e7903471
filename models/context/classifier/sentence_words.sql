-- Each token with its prior polarity, and the roles that listed and mined influencers give it.
{%- set roles = [
    'negator', 'false_negator', 'trailing_negator', 'intensifier', 'connector', 'contrast',
    'general_shifter', 'positive_shifter', 'negative_shifter', 'objective_shifter',
] %}

with tokens as (
    select * from {{ source('polarity_rules', 'context_tokens') }}
),

sentences as (
    select * from {{ source('polarity_rules', 'context_sentences') }}
),

learned as (
    select * from {{ source('polarity_rules', 'classifier_words') }}
),

listed_and_mined as (
    select phrase, role from {{ source('polarity_rules', 'influencers') }}
    union all
    select
        phrase,
        case when role = 'negator' and side = 'after' then 'trailing_negator' else role end as role
    from {{ source('polarity_rules', 'classifier_influencers') }}
),

influencers as (
    select
        phrase,
        role,
        split_part(phrase, ' ', 1) as first_term,
        length(phrase) - length(replace(phrase, ' ', '')) + 1 as size
    from listed_and_mined
    where role in ('{{ roles | join("', '") }}')
),

placed as (
    select
        *,
        sum(case when break_before = 2 then 1 else 0 end) over in_order as sentence_number,
        lead(case when break_before = 0 then term end, 1) over in_order as second_term,
        lead(case when break_before = 0 then term end, 2) over in_order as third_term
    from tokens
    window in_order as (partition by sentence_key order by position)
),

-- Every word of a listed phrase plays its role.
roles as (
    select
        {%- for role in roles %}
            bool_or(influencers.role = '{{ role }}') as is_{{ role }},
        {%- endfor %}
        placed.sentence_key,
        placed.position + ahead.n as position
    from placed
    inner join influencers on placed.term = influencers.first_term
    inner join {{ numbers('ahead', 0, 2) }} on influencers.size > ahead.n
    where
        influencers.phrase = case influencers.size
            when 1 then placed.term
            when 2 then placed.term || ' ' || placed.second_term
            else placed.term || ' ' || placed.second_term || ' ' || placed.third_term
        end
    group by all
)

select
    placed.sentence_key,
    sentences.level,
    placed.position,
    placed.span_start,
    placed.span_end,
    placed.sentence_number,
    placed.word,
    placed.term,
    placed.stem,
    placed.sense,
    placed.lexicon_value,
    placed.part_of_speech,
    placed.is_entity,
    placed.has_connector,
    case
        when placed.lexicon_value > 0 then 'positive'
        when placed.lexicon_value < 0 then 'negative'
        else coalesce(learned.prior_polarity, 'neutral')
    end as prior_polarity,
    {%- for role in roles[2:] %}
        coalesce(roles.is_{{ role }}, false) as is_{{ role }},
    {%- endfor %}
    coalesce(roles.is_negator and not roles.is_false_negator, false) as is_negator
from placed
inner join sentences on placed.sentence_key = sentences.sentence_key
left join learned on placed.term = learned.term
left join roles on placed.sentence_key = roles.sentence_key and placed.position = roles.position

-- Compiled by dbt: edit the model, then run `make sql`. Reads: classifier_influencers classifier_words context_sentences context_tokens influencers
-- Each token with its prior polarity, and the roles that listed and mined influencers give it.
with tokens as (
    select * from context_tokens
),
sentences as (
    select * from context_sentences
),
learned as (
    select * from classifier_words
),
listed_and_mined as (
    select phrase, role from influencers
    union all
    select
        phrase,
        case when role = 'negator' and side = 'after' then 'trailing_negator' else role end as role
    from classifier_influencers
),
influencers as (
    select
        phrase,
        role,
        split_part(phrase, ' ', 1) as first_term,
        length(phrase) - length(replace(phrase, ' ', '')) + 1 as size
    from listed_and_mined
    where role in ('negator', 'false_negator', 'trailing_negator', 'intensifier', 'connector', 'contrast', 'general_shifter', 'positive_shifter', 'negative_shifter', 'objective_shifter')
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
            bool_or(influencers.role = 'negator') as is_negator,
            bool_or(influencers.role = 'false_negator') as is_false_negator,
            bool_or(influencers.role = 'trailing_negator') as is_trailing_negator,
            bool_or(influencers.role = 'intensifier') as is_intensifier,
            bool_or(influencers.role = 'connector') as is_connector,
            bool_or(influencers.role = 'contrast') as is_contrast,
            bool_or(influencers.role = 'general_shifter') as is_general_shifter,
            bool_or(influencers.role = 'positive_shifter') as is_positive_shifter,
            bool_or(influencers.role = 'negative_shifter') as is_negative_shifter,
            bool_or(influencers.role = 'objective_shifter') as is_objective_shifter,
        placed.sentence_key,
        placed.position + ahead.n as position
    from placed
    inner join influencers on placed.term = influencers.first_term
    inner join (values (0), (1), (2)) as ahead (n) on influencers.size > ahead.n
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
        coalesce(roles.is_trailing_negator, false) as is_trailing_negator,
        coalesce(roles.is_intensifier, false) as is_intensifier,
        coalesce(roles.is_connector, false) as is_connector,
        coalesce(roles.is_contrast, false) as is_contrast,
        coalesce(roles.is_general_shifter, false) as is_general_shifter,
        coalesce(roles.is_positive_shifter, false) as is_positive_shifter,
        coalesce(roles.is_negative_shifter, false) as is_negative_shifter,
        coalesce(roles.is_objective_shifter, false) as is_objective_shifter,
    coalesce(roles.is_negator and not roles.is_false_negator, false) as is_negator
from placed
inner join sentences on placed.sentence_key = sentences.sentence_key
left join learned on placed.term = learned.term
left join roles on placed.sentence_key = roles.sentence_key and placed.position = roles.position

with weights as (
    select * from {{ ref('polarity_rules', 'term_weights') }}
),

overrides as (
    select * from {{ ref('polarity_rules', 'stg_overrides') }}
    where not is_rule
),

sourced as (
    select
        weights.is_strong,
        coalesce(weights.term, overrides.entry) as term,
        coalesce(weights.review_count, 0) as review_count,
        coalesce(weights.overall_weight, 0) as overall_weight,
        case
            when overrides.action = 'veto' then null
            when overrides.action = 'force' then 'forced'
            when weights.lexicon_weight != 0 then 'lexicon'
            when weights.is_telling then 'learned'
        end as source,
        -- A forced word is as strong as a typical clear word of a lexicon.
        case
            when overrides.action is null then weights.lexicon_weight
            when overrides.action = 'veto' then 0
            when overrides.polarity = 'positive' then {{ var('polarity_lexicon_log_odds') }} / 2
            else -{{ var('polarity_lexicon_log_odds') }} / 2
        end as lexicon_weight
    from weights
    full join overrides on weights.term = overrides.entry
)

select
    term,
    source,
    review_count,
    overall_weight,
    {{ rounded('lexicon_weight') }} as lexicon_weight,
    case
        when lexicon_weight > 0 or (source = 'learned' and overall_weight > 0) then 'positive'
        when source is not null then 'negative'
    end as prior_polarity,
    {% if has_lexicon() -%}
        coalesce(source = 'lexicon', false) as is_paper_clue
    {%- else -%}
        coalesce(source = 'learned' and is_strong, false) as is_paper_clue
    {%- endif %}
from sourced

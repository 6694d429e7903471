-- The model's words, with the counts that they were learned from.
with weights as (
    select
        entry as word,
        max(case when kind = 'word' then weight end) as weight,
        max(case when kind = 'negated' then weight end) as negated_weight,
        bool_or(note is not null) as is_opinion
    from {{ ref('polarity_rules', 'weight_entries') }}
    where kind in ('word', 'negated') and weight != 0
    group by entry
),

clues as (
    select * from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'clue'
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
)

select
    weights.word,
    coalesce(
        clues.polarity,
        case when coalesce(weights.weight, -weights.negated_weight) > 0 then 'positive' else 'negative' end
    ) as prior_polarity,
    coalesce(clues.note, 'learned') as source,
    coalesce(weights.weight, 0) as weight,
    coalesce(priors.positive_reviews, 0) as positive_reviews,
    coalesce(priors.negative_reviews, 0) as negative_reviews,
    {{ rounded(var('polarity_lexicon_log_odds') ~ ' * coalesce(priors.listed_value, 0)') }} as lexicon_weight,
    coalesce(weights.negated_weight, 0) as negated_weight,
    weights.is_opinion,
    coalesce(priors.positive_count, 0) as positive_count,
    coalesce(priors.negative_count, 0) as negative_count,
    priors.log_odds as counted_weight,
    {{ rounded('coalesce(weights.weight, 0) - priors.log_odds') }} as correction,
    priors.z
from weights
left join clues on weights.word = clues.entry
left join priors on weights.word = priors.term

with priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
    where source is not null
),

counts as (
    select * from {{ ref('polarity_rules', 'use_counts') }}
),

placements as (
    select * from {{ ref('polarity_rules', 'rule_placements') }}
),

negated as (
    select
        counts.term,
        cast(sum({{ exact('counts.positive_count') }}) as double) as positive_count,
        cast(sum({{ exact('counts.negative_count') }}) as double) as negative_count
    from counts
    inner join placements on counts.placement_key = placements.placement_key
    where placements.is_negation
    group by all
),

counted as (
    select
        priors.term,
        priors.source,
        priors.prior_polarity,
        priors.lexicon_weight,
        coalesce(plain.positive_reviews, 0) as positive_reviews,
        coalesce(plain.negative_reviews, 0) as negative_reviews,
        coalesce(plain.positive_count, 0) as positive_count,
        coalesce(plain.negative_count, 0) as negative_count,
        coalesce(negated.positive_count, 0) as negated_positive_count,
        coalesce(negated.negative_count, 0) as negated_negative_count
    from priors
    left join counts as plain on priors.term = plain.term and plain.placement_key = 0
    left join negated on priors.term = negated.term
),

weighed as (
    select
        *,
        {{ rounded(shrunk_log_odds(
            'positive_count', 'negative_count', 'lexicon_weight', var('polarity_lexicon_reviews')
        )) }} as counted_weight
    from counted
)

select
    *,
    {{ rounded(shrunk_log_odds(
        'negated_positive_count',
        'negated_negative_count',
        var('polarity_negation_factor') ~ ' * counted_weight',
        var('polarity_rule_reviews')
    )) }} as negated_weight
from weighed

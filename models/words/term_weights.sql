{{ config(materialized='view') }}

with counts as (
    select * from {{ ref('polarity_rules', 'term_counts') }}
),

lexicon as (
    select
        term,
        cast(sum({{ exact('value') }}) as double) / count(*) * {{ var('polarity_lexicon_log_odds') }}
            as lexicon_weight
    from {{ source('polarity_rules', 'lexicon') }}
    group by all
    having sum({{ exact('value') }}) != 0
),

influencers as (
    select * from {{ source('polarity_rules', 'influencers') }}
),

scales as (
    select * from {{ ref('polarity_rules', 'class_scales') }}
),

balanced as (
    select
        coalesce(counts.term, lexicon.term) as term,
        coalesce(lexicon.lexicon_weight, 0) as lexicon_weight,
        coalesce(counts.positive_reviews + counts.negative_reviews, 0) as review_count,
        {{ balanced_counts('counts', 'scales') }}
    from counts
    full join lexicon on counts.term = lexicon.term
    cross join scales
),

weighed as (
    select
        *,
        {{ rounded(shrunk_log_odds(
            'positive_count', 'negative_count', 'lexicon_weight', var('polarity_lexicon_reviews')
        )) }} as overall_weight,
        sqrt(
            1 / (positive_count + {{ var('polarity_lexicon_reviews') }} / 2)
            + 1 / (negative_count + {{ var('polarity_lexicon_reviews') }} / 2)
        ) as standard_error,
        review_count > 1 and term not in (
            select influencers.phrase from influencers
            where influencers.role = 'function'
        ) as is_learnable
    from balanced
)

select
    *,
    is_learnable and abs(overall_weight) > greatest(
        {{ var('polarity_word_min_log_odds') }}, {{ var('polarity_word_min_z') }} * standard_error
    ) as is_telling,
    is_learnable and abs(overall_weight) > greatest(
        {{ var('polarity_clue_min_log_odds') }}, {{ var('polarity_clue_min_z') }} * standard_error
    ) as is_strong
from weighed

with uses as (
    select * from {{ ref('polarity_rules', 'review_uses') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

scales as (
    select * from {{ ref('polarity_rules', 'class_scales') }}
),

-- What a person has forced, no count may change.
free_terms as (
    select
        terms.code,
        terms.term
    from {{ ref('polarity_rules', 'terms') }} as terms
    inner join {{ ref('polarity_rules', 'word_priors') }} as priors on terms.term = priors.term
    where priors.source != 'forced'
),

forced_placements as (
    select placement_key from {{ ref('polarity_rules', 'rule_placements') }}
    where is_forced
),

counts as (
    select
        uses.term_code,
        uses.placement_key,
        {{ class_counts() }}
    from uses
    inner join reviews on uses.review_key = reviews.review_key
    group by all
)

select
    counts.*,
    free_terms.term,
    {{ balanced_counts('counts', 'scales') }}
from counts
inner join free_terms on counts.term_code = free_terms.code
cross join scales
where counts.placement_key not in (select forced_placements.placement_key from forced_placements)

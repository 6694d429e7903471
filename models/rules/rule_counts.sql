-- How often each significant pattern goes with a flip, for clues of each polarity, counted once a review.
with windows as (
    select * from {{ ref('polarity_rules', 'clue_windows') }}
),

patterns as (
    select * from {{ ref('polarity_rules', 'significant_patterns') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

sample as (
    select max(sampling_rate) as rate from {{ ref('polarity_rules', 'examples') }}
),

first_clues as (
    select
        patterns.pattern,
        priors.prior_polarity,
        windows.term_code,
        windows.is_positive != (priors.prior_polarity = 'positive') as is_flip,
        (case priors.prior_polarity
            when 'positive' then priors.negative_reviews
            else priors.positive_reviews
        end + 0.5) / (priors.positive_reviews + priors.negative_reviews + 1) as usual_share
    from {{ join_patterns('windows', 'patterns') }}
    inner join priors on windows.term_code = priors.term_code
    qualify row_number() over (
        partition by patterns.pattern, priors.prior_polarity, windows.review_key order by windows.position
    ) = 1
)

select
    first_clues.pattern,
    first_clues.prior_polarity,
    cast(round(count(*) / sample.rate) as bigint) as support,
    cast(round(count(*) filter (where first_clues.is_flip) / sample.rate) as bigint) as flips,
    {{ rounded('sum(first_clues.usual_share) / sample.rate') }} as expected_flips,
    count(distinct case when first_clues.is_flip then first_clues.term_code end) as flipped_words
from first_clues
cross join sample
group by first_clues.pattern, first_clues.prior_polarity, sample.rate

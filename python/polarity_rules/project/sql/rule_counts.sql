-- Compiled by dbt: edit the model, then run `make sql`. Reads: examples mined_rules pattern_matches word_priors
-- How often each mined rule goes with a flip, for clues of each polarity, counted once a review.
with matches as (
    select * from pattern_matches
),
rules as (
    select * from mined_rules
),
priors as (
    select * from word_priors
),
sample as (
    select max(sampling_rate) as rate from examples
),
first_clues as (
    select
        rules.pattern,
        priors.prior_polarity,
        matches.term_code,
        matches.is_positive != (priors.prior_polarity = 'positive') as is_flip,
        (case priors.prior_polarity
            when 'positive' then priors.negative_reviews
            else priors.positive_reviews
        end + 0.5) / (priors.positive_reviews + priors.negative_reviews + 1) as usual_share
    from matches
    inner join rules on matches.pattern_key = rules.pattern_key
    inner join priors on matches.term_code = priors.term_code
    qualify row_number() over (
        partition by matches.pattern_key, priors.prior_polarity, matches.review_key order by matches.position
    ) = 1
)
select
    first_clues.pattern,
    first_clues.prior_polarity,
    cast(round(count(*) / sample.rate) as bigint) as support,
    cast(round(count(*) filter (where first_clues.is_flip) / sample.rate) as bigint) as flips,
    round(cast(sum(first_clues.usual_share) / sample.rate as double), 4) as expected_flips,
    count(distinct case when first_clues.is_flip then first_clues.term_code end) as flipped_words
from first_clues
cross join sample
group by first_clues.pattern, first_clues.prior_polarity, sample.rate

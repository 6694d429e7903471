with clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where review_polarity is not null
),

words as (
    select terms.code
    from {{ ref('polarity_rules', 'word_priors') }} as priors
    inner join {{ ref('polarity_rules', 'terms') }} as terms on priors.term = terms.term
    -- A negator may be in the lexicon, but "no problems" does not make `* problems` a shifter.
    where priors.is_paper_clue and not terms.is_negator
),

rated as (
    select
        clues.*,
        cast(floor(log2(reviews.token_count + 1.5)) as int) as length_class,
        cast(clues.is_positive != (reviews.review_polarity = 'positive') as int) as is_flip
    from clues
    inner join words on clues.term_code = words.code
    inner join reviews on clues.review_key = reviews.review_key
    -- One review that repeats a word without end must not set that word's rate. With
    -- row_number, DuckDB would keep the first ten of each in a way that cannot spill to disk.
    qualify count(*) over (partition by clues.review_key, clues.term_code order by clues.position) <= 10
),

cells as (
    select
        is_positive,
        term_code,
        length_class,
        count(*) as clue_count,
        sum(is_flip) as flips
    from rated
    group by all
),

-- How often the word is discordant anyway in reviews of this length: long reviews are more mixed,
-- and without this any neighbour at all would look like a shifter. Each rate leans on a broader one.
polarity_rates as (
    select
        *,
        (sum(flips) over (partition by is_positive) + 1)
        / (sum(clue_count) over (partition by is_positive) + 2) as polarity_rate
    from cells
),

word_rates as (
    select
        *,
        (sum(flips) over (partition by term_code) + 20 * polarity_rate)
        / (sum(clue_count) over (partition by term_code) + 20) as word_rate
    from polarity_rates
),

rates as (
    select
        term_code,
        length_class,
        {{ exact('least(greatest((flips + 20 * word_rate) / (clue_count + 20), 0.001), 0.999)') }}
            as expected
    from word_rates
)

select
    rated.review_key,
    rated.position,
    rated.term_code,
    rated.is_positive,
    rated.c1, rated.c2, rated.c3, rated.c4, rated.c5, rated.c6,
    rated.is_flip,
    rates.expected
from rated
inner join rates on rated.term_code = rates.term_code and rated.length_class = rates.length_class

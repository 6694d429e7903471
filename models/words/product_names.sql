-- The terms that are a product's own name: most of their uses are in reviews of products so named.
-- An opinion word in a longer name must also stand beside its neighbour, as "crush" does in "Candy
-- Crush", or a "Great Kettle" would silence "great".
with texts as (
    select * from {{ ref('polarity_rules', 'rated_texts') }}
    where is_sampled
),

positions as (
    {{ example_positions('texts') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

name_words as (
    select
        parts.product,
        terms.term,
        terms.term_code,
        terms.lexicon_value is not null or terms.part_of_speech = 'adjective' as is_opinion,
        lag(terms.term_code) over in_name as previous_code,
        lead(terms.term_code) over in_name as next_code
    from {{ source('polarity_rules', 'product_terms') }} as parts
    left join terms on parts.term = terms.term
    window in_name as (partition by parts.product order by parts.position)
),

names as (
    select
        product,
        term_code,
        bool_or(is_opinion) as is_opinion,
        max(previous_code) as previous_code,
        max(next_code) as next_code
    from name_words
    group by product, term_code
),

windows as (
    select
        positions.review_key,
        positions.code,
        {{ window_slots('positions.terms', 'positions.position') }}
    from positions
    where positions.code in (select names.term_code from names)
),

named as (
    select windows.code
    from windows
    inner join reviews on windows.review_key = reviews.review_key
    left join names on reviews.product = names.product and windows.code = names.term_code
    group by windows.code
    having
        count(*) filter (
            where
            names.product is not null and (
                not coalesce(names.is_opinion, false)
                or coalesce(names.previous_code, names.next_code) is null
                or windows.c3 = names.previous_code
                or windows.c4 = names.next_code
            )
        ) > count(*) / 2
)

select terms.term
from terms
inner join named on terms.term_code = named.code

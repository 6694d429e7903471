-- The words that are a product's own name, and so no aspect of it.
{#- The share of a word's uses that must have a capital. #}
{%- set name_share = 0.4 %}
{#- Only the commonest words are checked for capitals, since "Bluetooth" is an aspect. The
    openings of some texts are enough to tell. #}
{%- set commonest_words, checked_texts, checked_characters = 12, 2000, 300 %}
{#- A rarer one must have a capital in half of its uses, and in this share of one product's reviews. #}
{%- set product_share = 0.25 %}
with sampled as (
    select * from {{ ref('polarity_rules', 'aspect_sample') }}
),

examples as (
    select * from {{ ref('polarity_rules', 'examples') }}
    order by text_key
    limit {{ checked_texts }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

product_names as (
    select * from {{ ref('polarity_rules', 'product_names') }}
),

product_terms as (
    select * from {{ source('polarity_rules', 'product_terms') }}
),

words as (
    select phrases.*, terms.part_of_speech
    from {{ ref('polarity_rules', 'aspect_phrases') }} as phrases
    inner join {{ ref('polarity_rules', 'aspect_terms') }} as terms on phrases.term_1 = terms.term_code
    where phrases.shape = 'w'
),

-- A long title goes on to describe the product, so only its first two words are its name.
named as (
    select words.phrase_rank
    from words
    inner join product_names on words.entry = product_names.term
    inner join product_terms on words.entry = product_terms.term
    where product_terms.position <= 2
),

-- Where the products go by numbers or are not given, a name still has its capital mid-sentence.
-- A language with no tagger is left out, as it may give every noun one.
commonest as (
    select phrase_rank, wording from words
    where part_of_speech in ('noun', 'verb') and regexp_extract(wording, '^[a-z]+$', 0) != ''
    order by phrase_rank
    limit {{ commonest_words }}
),

checked as (
    select left(reviews.text, {{ checked_characters }}) as text
    from reviews
    inner join examples on reviews.review_key = examples.review_key
),

spellings as (
    select
        commonest.phrase_rank,
        regexp_extract(checked.text, concat('[a-z] ((?i)', commonest.wording, ')'), 1) as typed
    from commonest
    cross join checked
    where contains(lower(checked.text), commonest.wording)
),

capitalized as (
    select phrase_rank
    from spellings
    where typed != ''
    group by all
    having count(*) filter (where typed < 'a') >= {{ name_share }} * (count(*) + 1)
),

product_reviews as (
    select reviews.review_key, reviews.product, reviews.text
    from reviews
    inner join sampled on reviews.review_key = sampled.review_key
    where reviews.product is not null
),

products as (
    select product, count(*) as texts from product_reviews
    group by all
),

-- The pattern's first half passes over the start of a sentence.
capitals as (
    select
        review_key,
        product,
        {{ unnest_positions("regexp_extract_all(text, '[.!?] +[A-Z]| ([A-Z][a-z]+)', 1)") }}
    from product_reviews
),

product_capitals as (
    select product, lower(code) as wording, count(*) as uses, count(distinct review_key) as texts
    from capitals
    where code != ''
    group by all
),

local_names as (
    select words.phrase_rank
    from product_capitals as capitals
    inner join words on capitals.wording = words.wording
    inner join products on capitals.product = products.product
    where words.part_of_speech is not null
    group by words.phrase_rank, words.uses
    having
        2 * sum(capitals.uses) >= words.uses
        and bool_or(capitals.texts >= greatest({{ min_texts() }}, {{ product_share }} * products.texts))
)

select phrase_rank from named
union distinct
select phrase_rank from capitalized
union distinct
select phrase_rank from local_names

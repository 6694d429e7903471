-- The words that are a product's own name, and so no aspect of it.
{#- The share of a word's texts that must be about a product of that name, or give it a capital. #}
{%- set name_share = 0.4 %}
{#- Only this many of the commonest words are checked for capitals: "Bluetooth" is an aspect. #}
{%- set commonest = 12 %}
with sampled as (
    select * from {{ ref('polarity_rules', 'aspect_sample') }}
),

words as (
    select phrases.*, terms.part_of_speech
    from {{ ref('polarity_rules', 'aspect_phrases') }} as phrases
    inner join {{ ref('polarity_rules', 'aspect_terms') }} as terms on phrases.term_1 = terms.term_code
    where phrases.shape = 'w'
),

-- A long title goes on to describe the product, so only its first two words are its name.
names as (
    select distinct product_terms.product, words.phrase_rank, words.term_1, words.texts
    from {{ source('polarity_rules', 'product_terms') }} as product_terms
    inner join words on product_terms.term = words.entry
    where product_terms.position <= 2
),

-- Where the products go by numbers or are not given, a name still has its capital mid-sentence.
-- A language with no tagger may give every noun one.
capitals as (
    select
        phrase_rank,
        texts,
        concat('[a-z] ', upper(left(wording, 1)), substr(wording, 2)) as pattern
    from words
    where part_of_speech in ('noun', 'verb') and regexp_extract(wording, '^[a-z]+$', 0) != ''
    order by phrase_rank
    limit {{ commonest }}
)

select names.phrase_rank
from names
inner join sampled on names.product = sampled.product
where array_contains(sampled.terms, names.term_1)
group by names.phrase_rank, names.texts
having count(*) >= {{ name_share }} * names.texts
union distinct
select capitals.phrase_rank
from capitals
cross join sampled
where contains(sampled.text, substr(capitals.pattern, 6))
    and regexp_extract(sampled.text, capitals.pattern, 0) != ''
group by capitals.phrase_rank, capitals.texts
having count(*) >= {{ name_share }} * capitals.texts

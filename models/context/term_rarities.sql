{{ config(materialized='view') }}

with words as (
    select * from {{ ref('polarity_rules', 'sentence_words') }}
    where level = 'sentence'
),

corpus as (
    select count(distinct sentence_key) as sentence_count from words
)

select
    words.term,
    ln(max(corpus.sentence_count) / count(distinct words.sentence_key)) as isf
from words
cross join corpus
group by words.term

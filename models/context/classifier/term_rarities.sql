-- Each term's inverse sentence frequency: ln(sentences / sentences with the term), equation 5.
with sentences as (
    select * from {{ source('polarity_rules', 'context_sentences') }}
    where level = 'sentence'
),

words as (
    select tokens.*
    from {{ source('polarity_rules', 'context_tokens') }} as tokens
    inner join sentences on tokens.sentence_key = sentences.sentence_key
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

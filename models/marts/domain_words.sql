-- Finds the words that the ratings give a polarity which the lexicon lacks or has backwards, by two
-- standard errors or more, each with an example in which no rule touches it.
{%- set min_z = 2 %}

with words as (
    select * from {{ ref('polarity_rules', 'word_polarities') }}
    where
        sign(weight) * z >= {{ min_z }}
        and (source = 'learned' or (source = 'lexicon' and weight * lexicon_weight < 0))
),

keys as (
    select term as word, term_code from {{ ref('polarity_rules', 'terms') }}
    where term in (select words.word from words)
),

plain_clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
    where rule_key is null and not is_negated and term_code in (select keys.term_code from keys)
),

texts as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

quotable as (
    {{ quotable_reviews() }}
),

uses as (
    select plain_clues.term_code, plain_clues.review_key, plain_clues.position, quotable.preference
    from plain_clues
    inner join quotable on plain_clues.review_key = quotable.review_key
    where plain_clues.word_contribution * {{ star_sign('quotable.stars') }} > 0
),

best as (
    select term_code, min(preference) as preference from uses
    group by term_code
),

-- Copies of a text tie.
best_reviews as (
    select keys.word, uses.review_key, quotable.review_id, uses.position
    from uses
    inner join best on uses.term_code = best.term_code and uses.preference = best.preference
    inner join keys on uses.term_code = keys.term_code
    inner join quotable on uses.review_key = quotable.review_key
    qualify row_number() over (partition by keys.word order by uses.position, quotable.review_id) = 1
),

examples as (
    select
        best_reviews.*,
        {{ element('texts.tokens', 'best_reviews.position') }} as code
    from texts
    inner join best_reviews on texts.review_key = best_reviews.review_key
)

select
    words.word,
    coalesce(vocabulary.word, words.word) as spelling,
    case when words.source = 'learned' then 'learned' else 'reversed' end as finding,
    case when words.weight > 0 then 'positive' else 'negative' end as polarity,
    words.weight,
    words.positive_reviews,
    words.negative_reviews,
    abs(words.z) as z,
    cast(row_number() over (
        partition by words.source, words.weight > 0
        order by {{ rounded('words.z * words.weight') }} desc, words.word asc
    ) as int) as rank,
    examples.review_id as example_review_id,
    examples.position as example_position
from words
left join examples on words.word = examples.word
left join vocabulary on examples.code = vocabulary.code

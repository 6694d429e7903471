-- Each sentence as a sparse vector: the paper's features, then bags of its words and letters.
{{ config(materialized='ephemeral') }}

{%- set columns = [
    'nouns', 'verbs', 'adjectives', 'adverbs', 'pronouns', 'determiners', 'prepositions',
    'conjunctions', 'particles', 'numbers', 'positive_nouns', 'positive_verbs', 'negative_nouns',
    'negative_verbs', 'average_polarity', 'average_tf_isf',
] %}

with features as (
    select * from {{ ref('polarity_rules', 'sentence_features') }}
),

words as (
    select
        *,
        lag(word) over (partition by sentence_key order by position) as previous_word
    from {{ ref('polarity_rules', 'sentence_words') }}
    where level = 'sentence'
),

pieces as (
    select * from {{ ref('polarity_rules', 'word_pieces') }}
),

sentences as (
    select * from {{ source('polarity_rules', 'context_sentences') }}
    where level = 'sentence'
),

bags as (
    select sentence_key, 'word' as feature, word as value from words
    union all
    select sentence_key, 'stem' as feature, stem as value from words
    union all
    select sentence_key, 'word_pair' as feature, concat_ws(' ', previous_word, word) as value from words
    union all
    select words.sentence_key, 'piece' as feature, pieces.piece as value
    from words
    inner join pieces on words.word = pieces.word
),

counted as (
    select
        sentence_key,
        feature,
        value
    from bags
    group by all
),

sizes as (
    select
        sentence_key,
        feature,
        count(*) as size
    from counted
    group by all
)

select
    features.sentence_key,
    names.feature,
    '' as value,
    {{ named_column('features', columns, 'double') }} as amount
from features
cross join {{ feature_names(columns) }}
union all
-- Each bag has length 1, so that a long sentence weighs no more than a short one.
select
    counted.sentence_key,
    counted.feature,
    counted.value,
    1 / sqrt(sizes.size) as amount
from counted
inner join sizes on counted.sentence_key = sizes.sentence_key and counted.feature = sizes.feature
union all
select
    sentence_key,
    'clues' as feature,
    concat_ws(' ', prior_polarity, cast(round(lexicon_value * 4) as int), is_entity) as value,
    sqrt(count(*)) as amount
from words
group by all
union all
select sentences.sentence_key, 'mark' as feature, marks.mark as value, 1 as amount
from sentences
inner join (
    values ('"'), ('“'), ('«'), ('?'), ('؟'), ('!'), (':'), ('('), ('%'), (','), ('،')
) as marks (mark) on instr(sentences.text, marks.mark) > 0

-- Compiled by dbt: edit the model, then run `make sql`. Reads: context_sentences sentence_features sentence_words word_pieces
-- Each sentence as a sparse vector: the paper's features, then bags of its words and letters.
with features as (
    select * from sentence_features
),
words as (
    select
        *,
        lag(word) over (partition by sentence_key order by position) as previous_word
    from sentence_words
    where level = 'sentence'
),
pieces as (
    select * from word_pieces
),
sentences as (
    select * from context_sentences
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
    case names.feature when 'nouns' then cast(features.nouns as double) when 'verbs' then cast(features.verbs as double) when 'adjectives' then cast(features.adjectives as double) when 'adverbs' then cast(features.adverbs as double) when 'pronouns' then cast(features.pronouns as double) when 'determiners' then cast(features.determiners as double) when 'prepositions' then cast(features.prepositions as double) when 'conjunctions' then cast(features.conjunctions as double) when 'particles' then cast(features.particles as double) when 'numbers' then cast(features.numbers as double) when 'positive_nouns' then cast(features.positive_nouns as double) when 'positive_verbs' then cast(features.positive_verbs as double) when 'negative_nouns' then cast(features.negative_nouns as double) when 'negative_verbs' then cast(features.negative_verbs as double) when 'average_polarity' then cast(features.average_polarity as double) when 'average_tf_isf' then cast(features.average_tf_isf as double) end as amount
from features
cross join (values ('nouns'), ('verbs'), ('adjectives'), ('adverbs'), ('pronouns'), ('determiners'), ('prepositions'), ('conjunctions'), ('particles'), ('numbers'), ('positive_nouns'), ('positive_verbs'), ('negative_nouns'), ('negative_verbs'), ('average_polarity'), ('average_tf_isf')) as names (feature)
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

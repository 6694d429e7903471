-- Compiled by dbt: edit the model, then run `make sql`. Reads: sentence_words term_rarities
-- Each sentence's features in the second paper's section V.
with words as (
    select
        *,
        count(*) over (partition by sentence_key, term) as occurrences
    from sentence_words
    where level = 'sentence'
),
rarities as (
    select * from term_rarities
),
-- A term that no training sentence has is as rare as the rarest that one has.
unseen as (
    select coalesce(max(isf), 0) as isf from rarities
)
select
    words.sentence_key,
    count(*) as word_count,
        count(case when words.part_of_speech = 'noun' then 1 end) as nouns,
        count(case when words.part_of_speech = 'verb' then 1 end) as verbs,
        count(case when words.part_of_speech = 'adjective' then 1 end) as adjectives,
        count(case when words.part_of_speech = 'adverb' then 1 end) as adverbs,
        count(case when words.part_of_speech = 'pronoun' then 1 end) as pronouns,
        count(case when words.part_of_speech = 'determiner' then 1 end) as determiners,
        count(case when words.part_of_speech = 'preposition' then 1 end) as prepositions,
        count(case when words.part_of_speech = 'conjunction' then 1 end) as conjunctions,
        count(case when words.part_of_speech = 'particle' then 1 end) as particles,
        count(case when words.part_of_speech = 'number' then 1 end) as numbers,
            count(case
                when words.prior_polarity = 'positive' and words.part_of_speech = 'noun' then 1
            end) as positive_nouns,
            count(case
                when words.prior_polarity = 'positive' and words.part_of_speech = 'verb' then 1
            end) as positive_verbs,
            count(case
                when words.prior_polarity = 'negative' and words.part_of_speech = 'noun' then 1
            end) as negative_nouns,
            count(case
                when words.prior_polarity = 'negative' and words.part_of_speech = 'verb' then 1
            end) as negative_verbs,
    round(cast(avg(case words.prior_polarity when 'positive' then 1 when 'negative' then -1 else 0 end) as double), 4)
        as average_polarity,
    round(cast(cast(sum(cast(words.occurrences * coalesce(rarities.isf, unseen.isf) as decimal(18, 6))) as double) / count(*) / count(*) as double), 4) as average_tf_isf
from words
left join rarities on words.term = rarities.term
cross join unseen
group by words.sentence_key

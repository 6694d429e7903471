-- Compiled by dbt: edit the model, then run `make sql`. Reads: classifier_weights context_sentences sentence_vectors
-- Each method's verdict on each sentence. An SVM's margin is the sum of amount * weight.
with sentences as (
    select * from context_sentences
    where level = 'sentence'
),
vectors as (
    select * from sentence_vectors
    union all
    select sentence_key, 'intercept' as feature, '' as value, 1 as amount from sentences
),
weights as (
    select * from classifier_weights
    where step = 'subjectivity'
)
select
    vectors.sentence_key,
    weights.method,
    case
        -- Only a sentence with words has a count of nouns, and one without holds no opinion.
        when not bool_or(vectors.feature = 'nouns') then 'objective'
        when sum(cast(vectors.amount * weights.weight as decimal(18, 6))) > 0 then 'subjective'
        else 'objective'
    end as label
from vectors
inner join weights on vectors.feature = weights.feature and vectors.value = weights.value
group by vectors.sentence_key, weights.method
union all
select sentence_key, 'always_subjective' as method, 'subjective' as label
from sentences

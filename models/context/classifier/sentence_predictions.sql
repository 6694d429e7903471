-- Each method's verdict on each sentence. An SVM's margin is the sum of amount * weight.
{{ config(materialized='ephemeral') }}

with sentences as (
    select * from {{ source('polarity_rules', 'context_sentences') }}
    where level = 'sentence'
),

vectors as (
    select * from {{ ref('polarity_rules', 'sentence_vectors') }}
    union all
    select sentence_key, 'intercept' as feature, '' as value, 1 as amount from sentences
),

weights as (
    select * from {{ source('polarity_rules', 'classifier_weights') }}
    where step = 'subjectivity'
)

select
    vectors.sentence_key,
    weights.method,
    case
        -- Only a sentence with words has a count of nouns, and one without holds no opinion.
        when not bool_or(vectors.feature = 'nouns') then 'objective'
        when sum({{ exact('vectors.amount * weights.weight') }}) > 0 then 'subjective'
        else 'objective'
    end as label
from vectors
inner join weights on vectors.feature = weights.feature and vectors.value = weights.value
group by vectors.sentence_key, weights.method
union all
select sentence_key, 'always_subjective' as method, 'subjective' as label
from sentences

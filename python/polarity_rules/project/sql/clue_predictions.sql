-- Compiled by dbt: edit the model, then run `make sql`. Reads: classifier_weights clue_features clue_vectors
-- Each method's verdict on each clue. An SVM's margin is the sum of amount * weight.
with clues as (
    select * from clue_features
),
vectors as (
    select * from clue_vectors
    union all
    select sentence_key, position, 'intercept' as feature, '' as value, 1 as amount from clues
),
weights as (
    select * from classifier_weights
    where step != 'subjectivity'
),
margins as (
    select
        vectors.sentence_key,
        vectors.position,
            sum(case when weights.step = 'polar' then cast(vectors.amount * weights.weight as decimal(18, 6)) end)
                as polar_margin,
            sum(case when weights.step = 'polarity' then cast(vectors.amount * weights.weight as decimal(18, 6)) end)
                as polarity_margin,
        weights.method
    from vectors
    inner join weights on vectors.feature = weights.feature and vectors.value = weights.value
    group by all
),
steps as (
    select
        sentence_key,
        position,
        method,
        polar_margin > 0 as is_polar,
        case when polarity_margin > 0 then 'positive' else 'negative' end as polarity
    from margins
    union all
    select sentence_key, position, 'prior' as method, true as is_polar, prior_polarity as polarity
    from clues
    union all
    select
        sentence_key,
        position,
        'lists' as method,
        listed_polarity != 'neutral' as is_polar,
        coalesce(nullif(listed_polarity, 'neutral'), prior_polarity) as polarity
    from clues
)
select
    *,
    case when is_polar then polarity else 'neutral' end as contextual_polarity
from steps

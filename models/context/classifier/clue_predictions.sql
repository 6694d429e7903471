-- Each method's verdict on each clue. An SVM's margin is the sum of amount * weight.
with clues as (
    select * from {{ ref('polarity_rules', 'clue_features') }}
),

vectors as (
    select * from {{ ref('polarity_rules', 'clue_vectors') }}
    union all
    select sentence_key, position, 'intercept' as feature, '' as value, 1 as amount from clues
),

weights as (
    select * from {{ source('polarity_rules', 'classifier_weights') }}
    where step != 'subjectivity'
),

margins as (
    select
        vectors.sentence_key,
        vectors.position,
        {%- for step in ('polar', 'polarity') %}
            sum(case when weights.step = '{{ step }}' then {{ exact('vectors.amount * weights.weight') }} end)
                as {{ step }}_margin,
        {%- endfor %}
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

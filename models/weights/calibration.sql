-- The slope k in probability = logistic(k * asinh(score)) that has the least log loss on the texts
-- that the rehearsal held out. A normal prior keeps it near its usual value when they are few.
{%- set usual, deviation = 2.2, 0.7 %}

with examples as (
    select * from {{ ref('polarity_rules', 'example_texts') }}
    where is_held_out and is_positive is not null
),

matrix as (
    {{ design_matrix('examples') }}
),

weights as (
    select * from {{ ref('polarity_rules', 'fitted_weights') }}
),

scores as (
    select
        examples.is_positive,
        examples.sample_weight,
        sum(matrix.value * weights.weight) as score
    from matrix
    inner join examples on matrix.example_key = examples.example_key
    inner join weights on matrix.feature_key = weights.feature_key
    group by examples.example_key, examples.is_positive, examples.sample_weight
),

slopes as (
    select n / 20 as slope from {{ numbers('steps', 10, 100) }}
),

losses as (
    select
        slopes.slope,
        power((slopes.slope - {{ usual }}) / {{ deviation }}, 2) / 2 - coalesce(sum(
            scores.sample_weight * ln({{ calibrated(
                'case when scores.is_positive then scores.score else -scores.score end', 'slopes.slope'
            ) }})
        ), 0) as loss
    from slopes
    left join scores on true
    group by slopes.slope
)

select cast(min_by(slope, loss) as double) as slope from losses

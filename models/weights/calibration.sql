-- The slope k in probability = logistic(k * asinh(score)) that has the least log loss on the texts
-- that the rehearsal held out. A normal prior keeps it near its usual value when they are few.
-- Texts with no known word and no rule may lean one way, as app reviews in other languages do. If
-- they clearly do, unknown_score is the score that has their odds.
{%- set usual, deviation = usual_slope(), 0.7 %}

with examples as (
    select * from {{ ref('polarity_rules', 'example_texts') }}
    where is_held_out and is_positive is not null
),

matrix as (
    {{ design_matrix('examples', 'features.is_rehearsal', 'is_held_out') }}
),

weights as (
    select * from {{ ref('polarity_rules', 'fitted_weights') }}
),

sums as (
    select
        matrix.example_key,
        sum(matrix.value * weights.weight) as score
    from matrix
    inner join weights on matrix.feature_key = weights.feature_key
    group by matrix.example_key
),

shifts as (
    select * from {{ ref('polarity_rules', 'shifts') }}
),

scores as (
    select
        examples.review_key,
        examples.is_positive,
        examples.sample_weight,
        sums.score
    from examples
    left join sums on {{ example_key('examples.review_key', 'true') }} = sums.example_key
),

unknown_counts as (
    select
        coalesce(sum(case when is_positive then sample_weight end), 0) as positive,
        coalesce(sum(case when not is_positive then sample_weight end), 0) as negative
    from scores
    where score is null and review_key not in (select shifts.review_key from shifts)
),

unknown_odds as (
    select
        *,
        {{ log_odds('positive', 'negative') }} as log_odds
    from unknown_counts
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

select
    best.slope,
    case
        when abs({{ log_odds_z('log_odds', 'positive', 'negative') }}) > {{ var('polarity_rule_min_z') }}
            then floor(100 * sinh(unknown_odds.log_odds / best.slope) + 0.5) / 100
        else 0
    end as unknown_score
from (select cast(min_by(slope, loss) as double) as slope from losses) as best
cross join unknown_odds

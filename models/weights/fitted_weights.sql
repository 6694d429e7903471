-- The weights that minimize
--   sum over examples of sample_weight * logloss(target, sum of value * weight)
--   + sum over features of ((weight - mean) / deviation)^2 / 2.
-- This is one step of conjugate gradient, scaled by the Hessian's diagonal: a Newton step along the
-- last direction, then the next direction. The first step has none to go along.
{{ config(
    pre_hook="{{ polarity_rules.iterate(var('polarity_fit_steps'), 'features', 'design_matrix') }}",
    post_hook="{{ polarity_rules.drop_scratch_tables(var('polarity_fit_steps')) }}",
) }}

with state as (
    select * from {{ step_input('features') }}
),

examples as (
    select
        {{ example_key('texts.review_key', 'fits.is_rehearsal') }} as example_key,
        texts.target,
        texts.sample_weight
    from {{ ref('polarity_rules', 'examples') }} as texts
    cross join (values (false), (true)) as fits (is_rehearsal)
    where texts.is_rehearsed or not fits.is_rehearsal
),

-- As a CTE, the matrix would be copied at every step.
sums as (
    select
        matrix.example_key,
        sum(matrix.value * state.weight) as margin,
        sum(matrix.value * state.direction) as movement
    from {{ step_input('design_matrix') }} as matrix
    inner join state on matrix.feature_key = state.feature_key
    group by matrix.example_key
),

margins as (
    select
        sums.*,
        examples.target,
        examples.sample_weight,
        {{ probability('sums.margin') }} as p
    from sums
    inner join examples on sums.example_key = examples.example_key
),

-- A text that is badly missed has no curvature yet, but will on the way, so it is given some.
curvatures as (
    select sample_weight * greatest(p * (1 - p), abs(target - p) / 2) * movement * movement as curvature
    from margins
    union all
    select power(direction / deviation, 2) as curvature from state
    where deviation > 0
),

descent as (
    select sum(gradient * direction) as slope from state
),

step as (
    select coalesce(max(descent.slope) / nullif(sum(curvatures.curvature), 0), 0) as length
    from curvatures
    cross join descent
),

predictions as (
    select
        margins.example_key,
        margins.target,
        margins.sample_weight,
        {{ probability('margins.margin + step.length * margins.movement') }} as p
    from margins
    cross join step
),

residuals as (
    select
        example_key,
        sample_weight * (target - p) as residual,
        sample_weight * greatest(p * (1 - p), abs(target - p) / 2) as curvature
    from predictions
),

derivatives as (
    select
        matrix.feature_key,
        sum(matrix.value * residuals.residual) as gradient,
        sum(matrix.value * residuals.curvature * matrix.value) as curvature
    from {{ step_input('design_matrix') }} as matrix
    inner join residuals on matrix.example_key = residuals.example_key
    group by matrix.feature_key
),

moved as (
    select
        state.feature_key,
        state.mean,
        state.deviation,
        state.direction as last_direction,
        state.gradient as last_gradient,
        state.gradient * state.scaled_gradient as last_size,
        state.weight + step.length * state.direction as weight,
        coalesce(derivatives.gradient, 0) as data_gradient,
        coalesce(derivatives.curvature, 0) as curvature
    from state
    cross join step
    left join derivatives on state.feature_key = derivatives.feature_key
),

gradients as (
    select
        *,
        coalesce(data_gradient - (weight - mean) / nullif(deviation * deviation, 0), 0) as gradient,
        deviation * deviation / (curvature * deviation * deviation + 1) as scale
    from moved
),

-- Polak and Ribière's share of the last direction.
momentum as (
    select
        greatest(
            coalesce(sum((gradient - last_gradient) * gradient * scale) / nullif(sum(last_size), 0), 0), 0
        ) as share
    from gradients
)

select
    gradients.feature_key,
    gradients.mean,
    gradients.deviation,
    gradients.weight,
    gradients.gradient * gradients.scale + momentum.share * gradients.last_direction as direction,
    gradients.gradient,
    gradients.gradient * gradients.scale as scaled_gradient
from gradients
cross join momentum

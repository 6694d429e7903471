-- Compiled by dbt: edit the model, then run `make sql`. Reads: design_matrix fit_examples fitted_weights
-- The slope k in probability = logistic(k * asinh(score)) that has the least log loss on the texts
-- that the rehearsal held out. A normal prior keeps it near its usual value when they are few.
with examples as (
    select * from fit_examples
    where is_held_out and is_positive is not null
),
matrix as (
    select * from design_matrix
),
weights as (
    select * from fitted_weights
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
    select n / 20 as slope from (values (10), (11), (12), (13), (14), (15), (16), (17), (18), (19), (20), (21), (22), (23), (24), (25), (26), (27), (28), (29), (30), (31), (32), (33), (34), (35), (36), (37), (38), (39), (40), (41), (42), (43), (44), (45), (46), (47), (48), (49), (50), (51), (52), (53), (54), (55), (56), (57), (58), (59), (60), (61), (62), (63), (64), (65), (66), (67), (68), (69), (70), (71), (72), (73), (74), (75), (76), (77), (78), (79), (80), (81), (82), (83), (84), (85), (86), (87), (88), (89), (90), (91), (92), (93), (94), (95), (96), (97), (98), (99), (100)) as steps (n)
),
losses as (
    select
        slopes.slope,
        power((slopes.slope - 2.2) / 0.7, 2) / 2 - coalesce(sum(
            scores.sample_weight * ln((1 / (1 + exp(-(slopes.slope * asinh(case when scores.is_positive then scores.score else -scores.score end))))))
        ), 0) as loss
    from slopes
    left join scores on true
    group by slopes.slope
)
select cast(min_by(slope, loss) as double) as slope from losses

-- Compiled by dbt: edit the model, then run `make sql`. Reads: clue_scores review_scores reviews
with reviews as (
    select * from reviews
),
scores as (
    select * from review_scores
),
clues as (
    select * from clue_scores
),
opposed as (
    select
        reviews.review_key,
        scores.label,
        scores.score
    from reviews
    inner join scores on reviews.review_key = scores.review_key
    where (reviews.stars - 3) * scores.score < 0
),
-- Each word counts once, or else a row of one emoji would come first.
evidence as (
    select distinct
        opposed.review_key,
        opposed.label,
        opposed.score,
        clues.word,
        cast(sign(opposed.score) * clues.contribution as decimal(18, 6)) as agreement
    from clues
    inner join opposed on clues.review_key = opposed.review_key
),
-- A mean, since a long review reaches a high sum on many weak words.
measured as (
    select
        review_key,
        label,
        score,
        round(cast(cast(sum(agreement) as double) / (count(*) + 10) as double), 4) as strength
    from evidence
    group by review_key, label, score
)
select
    reviews.review_id,
    reviews.stars,
    measured.label,
    measured.score,
    measured.strength,
    cast(row_number() over (
        partition by measured.label order by measured.strength desc, reviews.review_id asc
    ) as int) as rank,
    reviews.product,
    reviews.reviewed_at,
    reviews.text
from reviews
inner join measured on reviews.review_key = measured.review_key

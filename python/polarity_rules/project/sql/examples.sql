-- Compiled by dbt: edit the model, then run `make sql`. Reads: pinned_model stg_reviews stg_tokens
-- The rated texts that are learned from, each once, with weights that make the classes equal.
with reviews as (
    select * from stg_reviews
    where stars is not null and (select count(*) from pinned_model) = 0
),
tokens as (
    select * from stg_tokens
),
texts as (
    select
        tokens.text_key,
        min_by(reviews.review_key, concat_ws(' ', reviews.review_id, reviews.source)) as review_key,
        avg((sign(reviews.stars - 3) + 1) / 2) as rating,
        max(cast(len(tokens.terms) as int)) as length,
        max(list_unique(tokens.terms[:(case when cast(len(tokens.terms) as int) > 600 then cast(len(tokens.terms) as int) else 24 end)]) / least(len(tokens.terms), (case when cast(len(tokens.terms) as int) > 600 then cast(len(tokens.terms) as int) else 24 end))) as variety
    from tokens
    inner join reviews on tokens.review_key = reviews.review_key
    where cast(len(tokens.terms) as int) > 0
    group by tokens.text_key
),
trusted as (
    select
        *,
        case when rating != 0.5 then rating > 0.5 end as is_positive,
        least(1, 3 * variety) * least(1, 600 / length)
        * case when rating = 0.5 then 0.5 else 1 end as trust
    from texts
),
totals as (
    select
            sum(case when is_positive then trust * length end) as positive_tokens,
            sum(case when is_positive then trust * sqrt(length) end) as positive_roots,
            sum(case when not is_positive then trust * length end) as negative_tokens,
            sum(case when not is_positive then trust * sqrt(length) end) as negative_roots,
        sum(trust * rating) / sum(trust) as positive_share,
        least(1, 6000000 / sum(length)) as sampling_rate
    from trusted
),
balanced as (
    select
        trusted.*,
        totals.sampling_rate,
        trusted.rating / totals.positive_share / 2 as positive_weight,
        (1 - trusted.rating) / (1 - totals.positive_share) / 2 as negative_weight,
        -- Each class's tokens add up to the harmonic mean of the two, and a short text's count for more.
        2 / (1 / totals.positive_tokens + 1 / totals.negative_tokens) / sqrt(trusted.length) / case
            when trusted.is_positive then totals.positive_roots
            when not trusted.is_positive then totals.negative_roots
        end as token_weight
    from trusted
    cross join totals
    where totals.positive_tokens > 0 and totals.negative_tokens > 0
)
select
    review_key,
    text_key,
    length,
    is_positive,
    round(cast(positive_weight / (positive_weight + negative_weight) as double), 4) as target,
    round(cast(trust * (positive_weight + negative_weight) as double), 4) as sample_weight,
    round(cast(coalesce(trust * token_weight, 0) as double), 4) as count_weight,
    round(cast(sampling_rate as double), 4) as sampling_rate,
    -- Two primes, so that neither choice depends on the other, or on `polarity evaluate`'s fifth.
    text_key % 997 < 997 * sampling_rate as is_sampled,
    text_key % 7 = 0 as is_held_out
from balanced

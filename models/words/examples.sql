-- The rated texts that are learned from, each once, with weights that make the classes equal.
{#- A text with less variety than one distinct term in three, or longer than 600, counts for less,
    so that no one review can outweigh the rest. Three stars say half as much as the others. #}
{%- set least_variety, longest = 3, 600 %}

with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where stars is not null and (select count(*) from {{ source('polarity_rules', 'pinned_model') }}) = 0
),

tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

texts as (
    select
        tokens.text_key,
        min_by(reviews.review_key, concat_ws(' ', reviews.review_id, reviews.source)) as review_key,
        avg((sign(reviews.stars - 3) + 1) / 2) as rating,
        max({{ item_count('tokens.terms') }}) as length,
        max({{ variety('tokens.terms', longest) }}) as variety
    from tokens
    inner join reviews on tokens.review_key = reviews.review_key
    where {{ item_count('tokens.terms') }} > 0
    group by tokens.text_key
),

trusted as (
    select
        *,
        case when rating != 0.5 then rating > 0.5 end as is_positive,
        least(1, {{ least_variety }} * variety) * least(1, {{ longest }} / length)
        * case when rating = 0.5 then 0.5 else 1 end as trust
    from texts
),

totals as (
    select
        {%- for class, test in (('positive', 'is_positive'), ('negative', 'not is_positive')) %}
            sum(case when {{ test }} then trust * length end) as {{ class }}_tokens,
            sum(case when {{ test }} then trust * sqrt(length) end) as {{ class }}_roots,
        {%- endfor %}
        sum(trust * rating) / sum(trust) as positive_share,
        least(1, {{ var('polarity_sample_tokens') }} / sum(length)) as sampling_rate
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
    {{ rounded('positive_weight / (positive_weight + negative_weight)') }} as target,
    {{ rounded('trust * (positive_weight + negative_weight)') }} as sample_weight,
    {{ rounded('coalesce(trust * token_weight, 0)') }} as count_weight,
    {{ rounded('sampling_rate') }} as sampling_rate,
    -- Two primes, so that neither choice depends on the other, or on `polarity evaluate`'s fifth.
    text_key % 997 < 997 * sampling_rate as is_sampled,
    text_key % 7 = 0 as is_held_out
from balanced

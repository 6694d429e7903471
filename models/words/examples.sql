-- The texts that are learned from, with weights that make the classes equal.
{#- A text with less variety than one distinct term in three, or longer than 600, counts for less,
    so that no one review can outweigh the rest. Three stars say half as much as the others. #}
{%- set least_variety, longest = 3, 600 %}
{#- A regression that was fitted closely to guesses would only learn the lexicon back. #}
{%- set guessing_weight = 0.12 %}

with texts as (
    select * from {{ ref('polarity_rules', 'rated_texts') }}
),

tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

authors as (
    select * from {{ source('polarity_rules', 'review_authors') }}
),

trusted as (
    select
        texts.*,
        authors.author_key,
        case when texts.rating != 0.5 then texts.rating > 0.5 end as is_positive,
        least(1, {{ least_variety }} * {{ variety('tokens.terms', longest) }})
        * least(1, {{ longest }} / texts.length)
        * case when texts.rating = 0.5 then 0.5 else 1 end as trust
    from tokens
    inner join texts on tokens.review_key = texts.review_key
    left join authors on texts.review_key = authors.review_key
),

totals as (
    select
        {%- for class, test in (('positive', 'is_positive'), ('negative', 'not is_positive')) %}
            sum(case when {{ test }} then trust * length end) as {{ class }}_tokens,
            sum(case when {{ test }} then trust * sqrt(length) end) as {{ class }}_roots,
        {%- endfor %}
        bool_or(is_guessed) as is_guessing,
        -- What passes for praise among complaints is mostly the lexicon's error, so it is not weighted up.
        greatest(sum(trust * rating) / sum(trust), case when bool_or(is_guessed) then 0.5 else 0 end)
            as positive_share
    from trusted
),

balanced as (
    select
        trusted.*,
        totals.is_guessing,
        case when totals.is_guessing then {{ guessing_weight }} else 1 end as fit_weight,
        trusted.rating / totals.positive_share / 2 as positive_weight,
        coalesce((1 - trusted.rating) / nullif(1 - totals.positive_share, 0) / 2, 0) as negative_weight,
        -- Each class's tokens add up to the harmonic mean of the two, and a short text's count for more.
        2 / (1 / totals.positive_tokens + 1 / totals.negative_tokens) / sqrt(trusted.length) / case
            when trusted.is_positive then totals.positive_roots
            when not trusted.is_positive then totals.negative_roots
        end as token_weight
    from trusted
    cross join totals
    where totals.is_guessing or totals.positive_tokens > 0 and totals.negative_tokens > 0
)

select
    review_key,
    text_key,
    author_key,
    length,
    is_positive,
    is_guessed,
    {{ rounded('positive_weight / (positive_weight + negative_weight)') }} as target,
    {{ rounded('fit_weight * trust * (positive_weight + negative_weight)') }} as sample_weight,
    {{ rounded('coalesce(trust * token_weight, 0)') }} as count_weight,
    sampling_rate,
    is_sampled,
    -- A rehearsal of the fit holds a seventh of the sample out, and so gives scores of unseen texts.
    -- Guesses could not say how often those are right. The 7 is a prime that no other choice uses.
    is_sampled and not is_guessing and text_key % 7 != 0 as is_rehearsed,
    is_sampled and not is_guessing and text_key % 7 = 0 as is_held_out
from balanced

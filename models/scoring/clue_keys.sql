-- The tokens that add to their review's score, as a word or as the end of a phrase. This is the
-- largest table, so it holds no weights, and `clues` works out what each adds.
{#- A token that would add under 0.015 in a usual clause is left out, which halves a long review's rows
    and changes few verdicts. One that weighs 0.25 is kept however long the review. #}
{%- set least_contribution, sure_weight = 0.015, 0.25 %}

with tokens as (
    select
        *,
        {{ item_count('terms') }} as length,
        least({{ least_contribution }} / ({{ length_scale(item_count('terms')) }}), {{ sure_weight }})
            as least_weight
    from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ in_batch() }}
),

occurrences as (
    {{ occurrences('tokens', in_batch(), ['length', 'least_weight']) }}
),

words as (
    select * from {{ ref('polarity_rules', 'coded_features') }}
    where phrase is null
),

phrases as (
    select * from {{ ref('polarity_rules', 'coded_features') }}
    where phrase is not null
)

select
    occurrences.review_key,
    occurrences.position,
    coalesce(phrases.feature_key, words.feature_key) as feature_key,
    occurrences.rule_key,
    occurrences.is_negated,
    occurrences.length,
    occurrences.clause_length
from occurrences
inner join words on occurrences.term_code = words.term_code
left join phrases
    on
        occurrences.first_code = phrases.first_code
        and occurrences.term_code = phrases.term_code
        and occurrences.is_pair_negated = phrases.is_phrase_negated
where
    abs(case when occurrences.is_negated then words.negated_weight else words.weight end)
    + coalesce(abs(phrases.phrase_weight), 0) >= occurrences.least_weight
{{ in_order('occurrences.review_key, occurrences.position') }}

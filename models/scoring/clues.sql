-- What each token adds to its review's score, as a word and as the end of a phrase:
--   weight * the rule's multiplier / sqrt(the review's length + 10).
-- Decimals add up the same in any order.
{#- A token that adds under 0.015 is left out, which halves a long review's rows and changes few verdicts.
    One that weighs 0.25 is kept however long the review. #}
{%- set least_contribution, sure_weight = 0.015, 0.25 %}

with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ is_unscored() }}
),

occurrences as (
    {{ occurrences('tokens') }}
),

words as (
    select * from {{ ref('polarity_rules', 'coded_words') }}
),

phrases as (
    select * from {{ ref('polarity_rules', 'coded_phrases') }}
),

weighed as (
    select
        occurrences.review_key,
        occurrences.position,
        words.word_key,
        phrases.phrase_key,
        occurrences.rule_key,
        occurrences.is_negated,
        occurrences.scale,
        occurrences.multiplier,
        case when occurrences.is_negated then words.negated_weight else words.weight end as word_weight,
        coalesce(phrases.weight, 0) as phrase_weight,
        case when occurrences.is_negated then words.negated_opinion_weight else words.opinion_weight end
            as opinion_weight
    from occurrences
    inner join words on occurrences.term_code = words.term_code
    left join phrases on occurrences.phrase_code = phrases.phrase_code
),

-- A softened opinion is still one: "great, but" is real praise.
judged as (
    select
        *,
        abs(word_weight + phrase_weight) as size,
        word_weight * multiplier as shifted_weight
    from weighed
    where abs(word_weight) + abs(phrase_weight) >= least({{ least_contribution }} / scale, {{ sure_weight }})
)

select
    review_key,
    position,
    word_key,
    phrase_key,
    rule_key,
    is_negated,
    size >= opinion_weight as is_opinion,
    -- In whole numbers, which take three bits on disk.
    cast(floor(least(size, 7) + 0.5) as int) as strength,
    cast(shifted_weight * scale as decimal(9, 4)) as word_contribution,
    cast(phrase_weight * scale as decimal(9, 4)) as phrase_contribution
from judged

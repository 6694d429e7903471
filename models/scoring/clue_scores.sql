with clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
),

fired as (
    select * from {{ ref('polarity_rules', 'fired_rules') }}
),

pulls as (
    select * from {{ ref('polarity_rules', 'placement_pulls') }}
),

reviews as (
    select * from {{ source('polarity_public', 'reviews') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
    where is_first_spelling
),

words as (
    select
        word_polarities.*,
        terms.term_code
    from {{ ref('polarity_rules', 'word_polarities') }} as word_polarities
    inner join terms on word_polarities.word = terms.term
),

uses as (
    select
        terms.term_code,
        use_weights.placement_key,
        use_weights.weight
    from {{ ref('polarity_rules', 'use_weights') }} as use_weights
    inner join terms on use_weights.term = terms.term
    where use_weights.placement_key != 0
),

contributions as (
    select
        clues.review_key,
        clues.position,
        clues.code,
        words.word,
        words.prior_polarity,
        case when not fired.is_rule_word then pulls.rule_id end as rule_id,
        case when not fired.is_rule_word then pulls.pattern end as pattern,
        case
            when fired.placement_key is null then words.weight
            when fired.is_rule_word then 0
            when pulls.is_forced
                then case when clues.is_positive then -1 else 1 end * abs(words.weight)
            when uses.weight is not null then uses.weight
            else {{ rounded(expected_weight('words', 'pulls') ~ ' + ' ~ lean('words', 'pulls')) }}
        end as contribution
    from clues
    inner join words on clues.term_code = words.term_code
    left join fired on clues.review_key = fired.review_key and clues.position = fired.position
    left join pulls on fired.placement_key = pulls.placement_key
    left join uses on clues.term_code = uses.term_code and fired.placement_key = uses.placement_key
)

select
    reviews.review_id,
    contributions.position,
    contributions.word,
    contributions.rule_id,
    case
        when contributions.contribution > 0 then 'positive'
        when contributions.contribution < 0 then 'negative'
        else 'neutral'
    end as contextual_polarity,
    contributions.contribution,
    contributions.prior_polarity,
    contributions.pattern,
    contributions.review_key,
    contributions.code
from contributions
inner join reviews on contributions.review_key = reviews.review_key

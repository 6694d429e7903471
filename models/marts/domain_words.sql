with reviews as (
    select * from {{ source('polarity_public', 'reviews') }}
),

scores as (
    select * from {{ ref('polarity_rules', 'review_scores') }}
),

words as (
    select * from {{ ref('polarity_rules', 'word_polarities') }}
),

plain_uses as (
    select * from {{ ref('polarity_rules', 'clue_scores') }}
    where phrase is null and pattern is null and contribution != 0
),

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

quotable as (
    {{ quotable_reviews('reviews', 'scores') }}
),

telling as (
    select * exclude (z), abs(z) as z from words
    where weight * z > 0 and abs(z) > 1.5 and (source = 'learned' or weight * lexicon_weight < 0)
),

-- Review and position share one number, so that a plain min finds the best of millions of uses.
uses as (
    select
        plain_uses.word,
        count(*) as use_count,
        min(
            case
                when (quotable.stars - 3) * plain_uses.contribution > 0
                    then quotable.preference * 4294967296 + plain_uses.position
            end
        ) as best_use
    from plain_uses
    inner join quotable on plain_uses.review_key = quotable.review_key
    group by plain_uses.word
),

spellings as (
    select
        vocabulary.term,
        vocabulary.word as spelling,
        uses.best_use >> 32 as preference,
        cast(uses.best_use & 4294967295 as int) as position
    from vocabulary
    inner join uses on vocabulary.term = uses.word
    qualify row_number() over (
        partition by vocabulary.term order by uses.use_count desc, vocabulary.word asc
    ) = 1
)

select
    telling.word,
    coalesce(spellings.spelling, telling.word) as spelling,
    case when telling.source = 'learned' then 'learned' else 'reversed' end as finding,
    case when telling.weight > 0 then 'positive' else 'negative' end as polarity,
    telling.weight,
    telling.positive_reviews,
    telling.negative_reviews,
    telling.z,
    cast(row_number() over (
        partition by telling.source, telling.weight > 0
        order by {{ rounded('telling.z * abs(telling.weight)') }} desc, telling.word asc
    ) as int) as rank,
    quotable.review_id as example_review_id,
    spellings.position as example_position
from telling
left join spellings on telling.word = spellings.term
left join quotable on spellings.preference = quotable.preference

with words as (
    select * from {{ ref('polarity_rules', 'counted_words') }}
),

plain as (
    select * from {{ ref('polarity_rules', 'use_weights') }}
    where placement_key = 0
)

select
    words.term as word,
    words.prior_polarity,
    words.source,
    coalesce(
        plain.weight,
        {{ rounded('words.counted_weight + words.lexicon_weight * ' ~ var('polarity_lexicon_lean')) }}
    ) as weight,
    words.positive_reviews,
    words.negative_reviews,
    {{ rounded('words.positive_count') }} as positive_count,
    {{ rounded('words.negative_count') }} as negative_count,
    words.lexicon_weight,
    words.counted_weight,
    {{ rounded('coalesce(plain.correction, 0)') }} as correction,
    words.negated_weight
from words
left join plain on words.term = plain.term

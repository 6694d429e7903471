with clues as (
    select * from {{ ref('polarity_rules', 'rated_clues') }}
),

candidates as (
    select * from {{ ref('polarity_rules', 'screened_candidates') }}
)

select
    candidates.candidate_key,
    clues.review_key,
    clues.position,
    clues.term_code,
    clues.is_flip,
    clues.expected
from clues
{{ join_matching('clues', 'candidates') }}
-- Once a review, so that one repetitive review cannot make a rule.
qualify row_number() over (
    partition by candidates.candidate_key, clues.review_key order by clues.position
) = 1

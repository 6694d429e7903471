-- What tokens do not show: how many authors join some words, as in "check-in" and "A/C", or give one
-- a capital in the middle of a sentence, as they do a name.
with texts as (
    select own.text, sampled.author_key
    from ({{ own_texts() }}) as own
    inner join {{ ref('polarity_rules', 'aspect_sample') }} as sampled on own.review_key = sampled.review_key
),

joined as (
    select author_key, {{ unnest_positions("regexp_extract_all(lower(text), '[a-z]+(?:[-/][a-z]+)+', 0)") }}
    from texts
),

-- The pattern's first half passes over the start of a sentence.
capitals as (
    select author_key, {{ unnest_positions("regexp_extract_all(text, '[.!?] +[A-Z]| ([A-Z][a-z]+)', 1)") }}
    from texts
),

typed as (
    select author_key, code as spelling, true as is_joined from joined
    -- Between whole words, a slash means "or".
    where code not like '%/%' or length(code) = 3
    union all
    select author_key, lower(code) as spelling, false as is_joined from capitals
    where code != ''
)

select
    translate(spelling, '-/', '  ') as wording,
    is_joined,
    min(spelling) as spelling,
    count(distinct author_key) as authors
from typed
group by all
having count(distinct author_key) >= {{ min_texts() }}

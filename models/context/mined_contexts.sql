-- How often a rule or a listed negator fired on each clue of the reviews, with one phrase.
-- The scorer also weighs the "a" of "not a", but that is no entry for a lexicon.
with clues as (
    select * from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'clue'
),

occurrences as (
    select
        firings.*,
        concat_ws(' ', reviews.review_id, firings.position) as place
    from ({{ firings() }}) as firings
    inner join {{ ref('polarity_rules', 'stg_reviews') }} as reviews
        on firings.review_key = reviews.review_key
    where firings.word in (select clues.entry from clues)
),

tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

contexts as (
    select
        word,
        prior_polarity,
        contextual_polarity,
        pattern,
        count(*) as frequency,
        case when bool_and(is_negated and rule_id is null) then 'negators' else 'rules' end as source,
        min_by(review_key, place) as review_key,
        min_by(position, place) as position,
        {{ parsed_slots('pattern') }}
    from occurrences
    group by word, prior_polarity, contextual_polarity, pattern
),

windows as (
    select
        contexts.*,
        {{ element('tokens.tokens', 'contexts.position') }} as code,
        {{ window_slots('tokens.tokens', 'contexts.position') }}
    from tokens
    inner join contexts on tokens.review_key = contexts.review_key
)

select
    windows.word,
    windows.prior_polarity,
    windows.contextual_polarity,
    -- One review's own words fill the pattern, from its first slot to its last.
    concat_ws(
        ' ',
        case when windows.n1 is not null then slot_1.word end,
        case when coalesce(windows.n1, windows.n2) is not null then slot_2.word end,
        case when coalesce(windows.n1, windows.n2, windows.n3) is not null then slot_3.word end,
        vocabulary.word,
        case when coalesce(windows.n4, windows.n5, windows.n6) is not null then slot_4.word end,
        case when coalesce(windows.n5, windows.n6) is not null then slot_5.word end,
        case when windows.n6 is not null then slot_6.word end
    ) as phrase,
    windows.frequency,
    windows.source,
    windows.pattern
from windows
left join vocabulary on windows.code = vocabulary.code
{{ join_slots('windows.c', 'vocabulary', 'code') }}

-- Two simple scores of each text: the sum of its lexicon values, and the first paper's rules taken
-- literally, which reverse every clue that matches any of them.
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

lexicon as (
    select
        term,
        avg(value) as value
    from {{ source('polarity_rules', 'lexicon') }}
    group by term
),

variation_rules as (
    select * from {{ ref('polarity_rules', 'variation_rules') }}
),

-- With no lexicon, the paper's clues are the learned ones, at their learned strength.
learned as (
    select
        priors.entry as term,
        abs(words.weight) * case priors.polarity when 'positive' then 1 else -1 end as weight
    from {{ ref('polarity_rules', 'rule_entries') }} as priors
    inner join {{ ref('polarity_rules', 'weight_entries') }} as words on priors.entry = words.entry
    where priors.kind = 'clue' and words.kind = 'word' and (select count(*) from lexicon) = 0
),

clues as (
    select distinct
        vocabulary.term_code,
        coalesce(lexicon.value, 0) as lexicon_value,
        coalesce(lexicon.value, learned.weight) as weight
    from vocabulary
    left join lexicon on vocabulary.term = lexicon.term
    left join learned on vocabulary.term = learned.term
    where coalesce(lexicon.value, learned.weight) != 0
),

rules as (
    select
        {%- for slot in range(1, 7) %}
            case when variation_rules.n{{ slot }} is null then 0 else slot_{{ slot }}.code end
                as c{{ slot }},
        {%- endfor %}
        variation_rules.mask,
        variation_rules.review_polarity = 'negative' as reverses_positive
    from variation_rules
    {{ join_slots('variation_rules.n', 'vocabulary', 'word') }}
),

positions as (
    {{ token_positions('tokens') }}
),

windows as (
    select
        positions.review_key,
        positions.position,
        clues.lexicon_value,
        clues.weight,
        positions.position > {{ item_count('positions.tokens') }} as is_emoji,
        {{ window_slots('positions.tokens', 'positions.position') }}
    from positions
    inner join clues on positions.code = clues.term_code
),

-- Nearly every window matches a rule of one word, so the longer rules are tried only on the rest.
short_rules as (
    select * from rules
    where bit_count(mask) = 1
),

short_matches as (
    select distinct windows.review_key, windows.position
    from {{ join_patterns('windows', 'short_rules') }}
    where short_rules.reverses_positive = (windows.weight > 0)
),

rest as (
    select windows.*
    from windows
    left join short_matches
        on windows.review_key = short_matches.review_key and windows.position = short_matches.position
    where short_matches.position is null
),

long_matches as (
    select distinct rest.review_key, rest.position
    from {{ join_patterns('rest', 'rules') }}
    where rules.reverses_positive = (rest.weight > 0)
),

matches as (
    select * from short_matches
    union all
    select * from long_matches
)

select
    windows.review_key,
    sum({{ exact('windows.lexicon_value') }}) as lexicon_score,
    -- An emoji has no window.
    sum({{ exact('windows.weight') }} * case
        when matches.position is null or windows.is_emoji then 1 else -1
    end) as paper_score
from windows
left join matches on windows.review_key = matches.review_key and windows.position = matches.position
group by windows.review_key

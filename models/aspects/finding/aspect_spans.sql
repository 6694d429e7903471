-- Where each mention or contrast word stands: the longest entry that starts at a position, run on
-- over any things that follow it in the clause, as in "wine list". Spans do not overlap.
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

codes as (
    select * from {{ ref('polarity_rules', 'aspect_codes') }}
),

heads as (
    select * from {{ ref('polarity_rules', 'aspect_heads') }}
),

positions as (
    select tokens.review_key, tokens.terms, tokens.breaks, {{ unnest_positions('tokens.terms') }}
    from tokens
    {{ row_estimate() }}
),

windows as (
    select
        positions.review_key,
        positions.position,
        heads.entry_key,
        heads.is_thing,
        {%- for n in range(2, 5) %}
            {{ next_in_clause('positions', 'terms', n - 1) }} as term_{{ n }},
        {%- endfor %}
        positions.code as term_1
    from positions
    inner join heads on {{ dense('positions.code') }} = heads.term_code
),

matches as (
    select
        windows.review_key,
        windows.position,
        coalesce(match_4.entry_key, match_3.entry_key, match_2.entry_key) as phrase_key,
        coalesce(match_4.length, match_3.length, match_2.length, 1) as length,
        coalesce(match_4.is_thing, match_3.is_thing, match_2.is_thing, windows.is_thing) as is_thing,
        {%- for n in range(2, 5) %}
            case when head_{{ n }}.is_thing then head_{{ n }}.entry_key end as key_{{ n }},
        {%- endfor %}
        windows.entry_key as key_1
    from windows
    left join heads as head_2 on windows.term_2 = head_2.term_code
    left join heads as head_3 on windows.term_3 = head_3.term_code
    left join heads as head_4 on windows.term_4 = head_4.term_code
    left join codes as match_2 on match_2.length = 2 and {{ same_phrase('windows', 'match_2', 2) }}
    left join codes as match_3 on match_3.length = 3 and {{ same_phrase('windows', 'match_3', 3) }}
    left join codes as match_4 on match_4.length = 4 and {{ same_phrase('windows', 'match_4', 4) }}
),

runs as (
    select
        *,
        case
            when not is_thing then length
            {%- for n in range(2, 5) %}
                when length < {{ n }} and key_{{ n }} is null then {{ n - 1 }}
            {%- endfor %}
            else 4
        end as run_length
    from matches
    where coalesce(phrase_key, key_1) is not null
),

-- A run of single words goes under the commonest.
spans as (
    select
        review_key,
        position,
        run_length as length,
        coalesce(
            phrase_key,
            least(
                key_1,
                case when run_length >= 2 then key_2 end,
                case when run_length >= 3 then key_3 end,
                case when run_length >= 4 then key_4 end
            )
        ) as entry_key
    from runs
),

covered as (
    select spans.*, steps.n
    from spans
    inner join {{ numbers('steps', 0, 3) }} on spans.length > steps.n
)

-- A span stands if no earlier one covers its first position.
select review_key, cast(position + n as int) as position, max(length) as length, max(entry_key) as entry_key
from covered
group by all
having max(n) = 0

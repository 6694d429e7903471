-- Where each aspect is mentioned, and in which statement. The model's phrases that overlap or
-- touch in a clause are one mention, as "wine list" is, of the aspect of the one with precedence.
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ in_batch() }}
),

statements as (
    select * from {{ ref('polarity_rules', 'statement_scores') }}
    where {{ in_batch() }}
),

codes as (
    select * from {{ ref('polarity_rules', 'aspect_codes') }}
),

firsts as (
    select distinct term_1 from codes
),

positions as (
    {{ token_positions('tokens') }}
),

starts as (
    select
        positions.review_key,
        positions.position,
        {{ element('positions.breaks', 'positions.position') }} as break_before,
        {%- for n in range(2, 5) %}
            {{ next_in_clause('positions', 'terms', n - 1) }} as term_{{ n }},
        {%- endfor %}
        positions.code as term_1
    from positions
    inner join firsts on positions.code = firsts.term_1
),

matches as (
    select starts.review_key, starts.position, starts.break_before, codes.length, codes.precedence
    from starts
    inner join codes
        on
            starts.term_1 = codes.term_1
            and starts.term_2 = codes.term_2
            and (codes.length < 3 or starts.term_3 = codes.term_3)
            and (codes.length < 4 or starts.term_4 = codes.term_4)
    union all
    select starts.review_key, starts.position, starts.break_before, codes.length, codes.precedence
    from starts
    inner join codes on starts.term_1 = codes.term_1 and codes.length = 1
),

followers as (
    select
        *,
        max(position + length) over (
            partition by review_key order by position asc, length desc
            rows between unbounded preceding and 1 preceding
        ) >= position + sign(break_before) as runs_on
    from matches
),

runs as (
    select
        *,
        max(case when runs_on then 0 else position end) over (
            partition by review_key order by position asc, length desc rows unbounded preceding
        ) as first_position
    from followers
),

spans as (
    select
        review_key,
        first_position as position,
        max(position + length) - first_position as length,
        min(precedence) as precedence
    from runs
    group by review_key, first_position
),

blocks as (
    {{ in_blocks('statements') }}
)

select
    spans.review_key,
    spans.position,
    spans.length,
    codes.aspect,
    blocks.position as statement_position
from spans
inner join blocks on {{ is_within('spans', 'blocks') }}
inner join codes on spans.precedence = codes.precedence
{{ in_order('spans.review_key, spans.position') }}

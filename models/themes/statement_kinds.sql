-- What each statement is: a request, a complaint, a question or praise. One that only tells what
-- happened ("I was charged twice") has no kind yet, and is kept if its review leaves room for a complaint.
{#- A score of `faint` is enough with an opinion word behind it. Topics alone need one of `clear`. #}
{%- set faint, clear = 0.3, 0.75 %}

with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ in_batch() }}
),

statements as (
    select * from {{ ref('polarity_rules', 'statement_scores') }}
    where {{ in_batch() }}
),

verdicts as (
    select * from {{ ref('polarity_rules', 'review_scores') }}
    where {{ in_batch() }}
),

cues as (
    select * from {{ ref('polarity_rules', 'coded_cues') }}
),

-- As a rule's mask does, a shape says which slots to read, so that matching is one equality.
shapes as (
    select distinct code_1, {% for n in range(2, 5) %}sign(code_{{ n }}) as reads_{{ n }}{{ ', ' if not loop.last }}{% endfor %}
    from cues
),

positions as (
    {{ token_positions('tokens') }}
),

windows as (
    select
        positions.review_key,
        positions.position,
        {%- for n in range(2, 5) %}
            shapes.reads_{{ n }} * coalesce({{ element('positions.terms', 'positions.position + ' ~ (n - 1)) }}, 0)
                as code_{{ n }},
        {%- endfor %}
        shapes.code_1
    from positions
    inner join shapes on positions.code = shapes.code_1
),

requests as (
    select statements.review_key, statements.position
    from windows
    inner join cues
        on {% for n in range(1, 5) %}windows.code_{{ n }} = cues.code_{{ n }}{{ ' and ' if not loop.last }}{% endfor %}
    inner join statements
        on
            windows.review_key = statements.review_key
            and windows.position between statements.position and statements.position + statements.length - cues.length
    where windows.position = statements.position or not cues.is_opening
    group by statements.review_key, statements.position
    having bool_and(cues.is_request)
),

judged as (
    select
        statements.*,
        verdicts.label,
        case
            when requests.position is not null then 'request'
            when statements.score <= -{{ clear }} and statements.is_opinion then 'complaint'
            when statements.is_question then 'question'
            when statements.score <= -{{ faint }} and statements.is_opinion then 'complaint'
            when statements.score >= {{ faint }} and statements.is_opinion then 'praise'
        end as kind
    from statements
    inner join verdicts on statements.review_key = verdicts.review_key
    left join requests on statements.review_key = requests.review_key and statements.position = requests.position
)

select review_key, position, length, kind, score
from judged
where kind is not null or score <= -{{ clear }} or (label != 'positive' and (score < 0 or label != 'negative'))

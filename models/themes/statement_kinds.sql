-- What each statement is: a request, a complaint, a question or praise. One that only tells what
-- happened ("I was charged twice") has no kind yet, and is kept if its review leaves room for a complaint.
{#- Most of a long review is the story of the purchase or the stay, so a statement there needs a clear
    score, unless it bears out a negative review. Any other needs only a faint one. #}
{%- set short_review, faint, clear = 40, 0.3, 0.75 %}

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

placed as (
    select
        statements.*,
        verdicts.label,
        requests.position is not null as is_request,
        {{ item_count('tokens.terms') }} <= {{ short_review }} as is_short,
        case
            when {{ item_count('tokens.terms') }} <= {{ short_review }} then {{ faint }}
            when verdicts.label = 'negative' and statements.score < 0 then {{ faint }}
            else {{ clear }}
        end as least_score
    from statements
    inner join verdicts on statements.review_key = verdicts.review_key
    inner join tokens on statements.review_key = tokens.review_key
    left join requests on statements.review_key = requests.review_key and statements.position = requests.position
),

judged as (
    select
        *,
        case
            when is_request then 'request'
            when is_question and not (is_opinion and score <= -{{ clear }}) then 'question'
            when is_opinion and score <= -least_score then 'complaint'
            when is_opinion and score >= least_score then 'praise'
        end as kind
    from placed
)

select review_key, position, length, kind, score
from judged
where
    kind is not null
    or label = 'unknown'
    or (is_short and (score < 0 or label = 'neutral'))
    or (label != 'positive' and score <= -least_score)

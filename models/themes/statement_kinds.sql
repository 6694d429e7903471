-- What each statement is: a request, a complaint, a question or praise. One that only tells what
-- happened ("I was charged twice") has no kind yet, and is kept if its review leaves room for a complaint.
{#- Most of a long review is the story of the purchase or the stay, so a statement there needs a clear
    score, unless it bears out a negative review. Any other needs only a faint one. #}
{%- set short_review, faint, clear = 40, 0.3, 0.75 %}

with tokens as (
    select review_key, terms from {{ ref('polarity_rules', 'stg_tokens') }}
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
    select distinct code_1, sign(code_2) as reads_2, sign(code_3) as reads_3, sign(code_4) as reads_4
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
            shapes.reads_{{ n }}
            * coalesce({{ element('positions.terms', 'positions.position + ' ~ (n - 1)) }}, 0)
                as code_{{ n }},
        {%- endfor %}
        shapes.code_1
    from positions
    inner join shapes on positions.code = shapes.code_1
),

matches as (
    select
        windows.review_key,
        windows.position,
        cues.length,
        cues.is_opening,
        bool_and(cues.is_request) over (partition by windows.review_key, windows.position) as is_request
    from windows
    inner join cues
        on
            windows.code_1 = cues.code_1 and windows.code_2 = cues.code_2
            and windows.code_3 = cues.code_3 and windows.code_4 = cues.code_4
),

requests as (
    select blocks.review_key, blocks.position
    from ({{ in_blocks('statements') }}) as blocks
    inner join matches on {{ is_within('matches', 'blocks') }}
    where
        matches.position + matches.length <= blocks.position + blocks.length
        and (matches.position = blocks.position or not matches.is_opening)
    group by blocks.review_key, blocks.position
    having bool_and(matches.is_request)
),

reviews as (
    select
        verdicts.review_key,
        verdicts.label,
        {{ item_count('lengths.breaks') }} <= {{ short_review }} as is_short
    from {{ ref('polarity_rules', 'stg_tokens') }} as lengths
    inner join verdicts on lengths.review_key = verdicts.review_key
    where {{ in_batch('lengths.review_key') }}
),

placed as (
    select
        statements.*,
        reviews.label,
        reviews.is_short,
        requests.position is not null as is_request,
        case
            when reviews.is_short or (reviews.label = 'negative' and statements.score < 0) then {{ faint }}
            else {{ clear }}
        end as least_score
    from statements
    inner join reviews on statements.review_key = reviews.review_key
    left join requests
        on statements.review_key = requests.review_key and statements.position = requests.position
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

select
    review_key,
    position,
    length,
    kind,
    score,
    not is_short as is_in_long_review,
    -- In a positive review, what reads as a complaint or a question is often only part of the story.
    label = 'positive'
    and coalesce(kind, '') not in ('request', 'praise')
    and not (is_short and score <= -{{ clear }}) as is_doubtful
from judged
where
    kind is not null
    or label = 'unknown'
    or (is_short and (score < 0 or label = 'neutral' or (label = 'negative' and score = 0)))
    or (label != 'positive' and score <= -least_score)
{{ in_order() }}

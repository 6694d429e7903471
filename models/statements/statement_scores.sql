-- Every statement, and the opinion in it: the sum of its clues' weights / sqrt(its length + 10).
-- The tokenizer cut reviews into passages, and those into parts. A passage is one statement, but for
-- a cut at each turn: a part whose opinion has the other sign than the opinion before it.
{#- `clues` keeps every weight from sure_weight up, however long the review. The fit shares an opinion
    word's weight out among its usual company, so the lexicon gives some back, and phrases count for
    less. Reviewers soften their complaints, so those count for more. A part has an opinion when its
    opinion words come to clear_weight. #}
{%- set sure_weight, lexicon_weight, phrase_share, negative_factor, clear_weight = 0.25, 3, 0.5, 1.5, 1.5 %}
{#- A statement takes this share of the weights beside it in a long sentence, and across a "but". #}
{%- set sentence_share, contrast_share = 0.3, -0.1 %}

with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ in_batch() }}
),

clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
    where {{ in_batch() }} and abs(shifted_weight) + abs(phrase_weight) >= {{ sure_weight }}
),

lexicon as (
    select * from {{ ref('polarity_rules', 'coded_lexicon') }}
),

parts as (
    select
        review_key,
        {{ element('passage_starts', 'position') }} as passage,
        case {{ element('passage_links', 'position') }}
            when 1 then {{ sentence_share }} when -1 then {{ contrast_share }} else 0
        end as share,
        coalesce({{ element('part_ends', 'position - 1') }}, 0) + 1 as position,
        code - coalesce({{ element('part_ends', 'position - 1') }}, 0) as length,
        array_contains(question_ends, code) as is_question
    from (
        select tokens.*, {{ unnest_positions('tokens.part_ends') }}
        from tokens
        {{ row_estimate(20) }}
    ) as listed
),

weights as (
    select
        clues.review_key,
        clues.position,
        clues.is_opinion,
        clues.shifted_weight + {{ phrase_share }} * clues.phrase_weight
        + case
            when lexicon.value * clues.shifted_weight > 0 then {{ lexicon_weight }} * lexicon.value else 0
        end as weight
    from clues
    left join lexicon on clues.term_code = lexicon.term_code
),

-- Whole thousandths add up the same in any order.
points as (
    select
        *,
        cast(floor(0.5 + 1000 * least(weight, {{ negative_factor }} * weight)) as int) as points
    from weights
),

blocks as (
    {{ in_blocks('parts') }}
),

part_sums as (
    select
        blocks.review_key,
        blocks.passage,
        blocks.share,
        blocks.position,
        blocks.length,
        blocks.is_question,
        coalesce(sum(points.points), 0) as points,
        sum(case when points.is_opinion then points.points else 0 end) as opinion
    from blocks
    left join points on {{ is_within('points', 'blocks') }}
    group by all
),

opinions as (
    select
        review_key,
        passage,
        position,
        sign(opinion) as polarity,
        lag(sign(opinion)) over (partition by review_key, passage order by position) as previous_polarity
    from part_sums
    where abs(opinion) >= 1000 * {{ clear_weight }} and sign(opinion) = sign(points)
),

turns as (
    select
        review_key,
        passage,
        position,
        lead(position) over (partition by review_key, passage order by position) as next_position
    from opinions
    where polarity != previous_polarity
),

statements as (
    select
        part_sums.review_key,
        coalesce(turns.position, part_sums.passage) as position,
        cast(sum(part_sums.length) as int) as length,
        cast(sum(part_sums.points) as bigint) as own_points,
        max(case when turns.position is null then part_sums.share else 0 end) as share,
        bool_or(part_sums.is_question) as is_question,
        bool_or(part_sums.opinion > 0) as has_praise,
        bool_or(part_sums.opinion < 0) as has_complaint
    from part_sums
    left join turns
        on
            part_sums.review_key = turns.review_key
            and part_sums.passage = turns.passage
            and part_sums.position >= turns.position
            and part_sums.position < coalesce(turns.next_position, part_sums.position + 1)
    group by all
),

shared as (
    select
        *,
        own_points
        + coalesce(share * lag(own_points) over in_review, 0)
        + coalesce(lead(share) over in_review * lead(own_points) over in_review, 0) as points
    from statements
    window in_review as (partition by review_key order by position)
)

select
    review_key,
    position,
    length,
    {{ rounded('points / 1e3 * ' ~ length_scale('length')) }} as score,
    is_question,
    (points > 0 and has_praise) or (points < 0 and has_complaint) as is_opinion
from shared
{{ in_order() }}

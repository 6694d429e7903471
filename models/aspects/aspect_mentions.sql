-- The polarity of each mention of an aspect: the sum of the weights of the clues near it in its
-- sentence, each times word_decay ^ words * clause_decay ^ clause breaks * contrast_decay ^ "but"s
-- between the two.
{#- A review is cut into blocks, and a block's frame is the block and `reach` positions on each
    side. A mention meets only its own frame, whose breaks are the bits of a whole number. #}
{%- set reach = 12 %}
{%- set block = 2 * reach %}
with tokens as (
    select * from {{ ref('polarity_rules', 'early_tokens') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'early_reviews') }}
),

codes as (
    select * from {{ ref('polarity_rules', 'aspect_codes') }}
),

settings as (
    select
        {%- for name in ('word_decay', 'clause_decay', 'contrast_decay', 'topic_share', 'least_weight', 'neutral_band') %}
            max(weight) filter (where entry = '{{ name }}') as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('polarity_rules', 'aspect_entries') }}
    where kind = 'aspect_setting'
),

spans as (
    select spans.*, codes.aspect is null as is_contrast
    from {{ ref('polarity_rules', 'aspect_spans') }} as spans
    inner join codes on spans.entry_key = codes.entry_key
),

clues as (
    select
        clues.review_key,
        clues.position,
        clues.weight * case when clues.is_opinion then 1 else settings.topic_share end as weight
    from {{ ref('polarity_rules', 'early_clues') }} as clues
    cross join settings
    where abs(clues.weight) * case when clues.is_opinion then 1 else settings.topic_share end >= settings.least_weight
),

-- 1 is a clause break, 2 a sentence break and 3 a contrast word.
barriers as (
    select * from (select review_key, {{ unnest_positions('breaks') }} from tokens) as gaps
    where code > 0
    union all
    select review_key, 3 as code, position from spans
    where is_contrast
),

frames as (
    select
        review_key,
        frame,
        {%- for name in ('clauses', 'sentences', 'contrasts') %}
            bit_or(case when code = {{ loop.index }} then cast(1 as bigint) << place else 0 end) as {{ name }}
            {{- ',' if not loop.last }}
        {%- endfor %}
    from ({{ in_frames('barriers', reach) }}) as framed
    group by all
),

mentions as (
    select
        review_key,
        position,
        length,
        entry_key,
        cast(floor(position / {{ block }}) as int) as frame,
        position % {{ block }} + {{ reach }} as place
    from spans
    where not is_contrast
),

pairs as (
    select
        mentions.review_key,
        mentions.position,
        mentions.length,
        mentions.entry_key,
        frames.clauses,
        frames.sentences,
        frames.contrasts,
        clues.weight,
        greatest(mentions.place - clues.place, clues.place - mentions.place - mentions.length + 1, 0) as words,
        abs((cast(2 as bigint) << mentions.place) - (cast(2 as bigint) << clues.place)) as between_them
    from mentions
    left join frames on mentions.review_key = frames.review_key and mentions.frame = frames.frame
    left join ({{ in_frames('clues', reach) }}) as clues
        on
            mentions.review_key = clues.review_key
            and mentions.frame = clues.frame
            and abs(mentions.place - clues.place) <= {{ reach }}
            and coalesce(frames.sentences, 0) & abs((cast(2 as bigint) << mentions.place) - (cast(2 as bigint) << clues.place)) = 0
),

-- Whole thousandths add up the same in any order.
sums as (
    select
        pairs.review_key,
        pairs.position,
        pairs.length,
        pairs.entry_key,
        sum(cast(floor(0.5 + 1000 * pairs.weight * exp(
            pairs.words * ln(settings.word_decay)
            + bit_count(coalesce(pairs.clauses, 0) & pairs.between_them) * ln(settings.clause_decay)
            + bit_count(coalesce(pairs.contrasts, 0) & pairs.between_them) * ln(settings.contrast_decay)
        )) as int)) as thousandths
    from pairs
    cross join settings
    group by all
),

scored as (
    select sums.*, codes.aspect, (1000 * codes.weight + coalesce(sums.thousandths, 0)) / 1000 as score
    from sums
    inner join codes on sums.entry_key = codes.entry_key
)

select
    reviews.review_id,
    scored.aspect,
    scored.position,
    case
        when scored.score > settings.neutral_band then 'positive'
        when scored.score < -settings.neutral_band then 'negative'
        else 'neutral'
    end as polarity,
    scored.score,
    cast(scored.length as int) as length,
    scored.review_key
from scored
inner join reviews on scored.review_key = reviews.review_key
cross join settings

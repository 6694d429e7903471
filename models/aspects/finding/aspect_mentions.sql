-- The polarity of each mention of an aspect: the sum of the weights of the clues near it in its
-- sentence, each times word_decay ^ words * clause_decay ^ clause breaks * contrast_decay ^ "but"s
-- between the two.
{#- A review is cut into blocks, and a block's frame is the block and `reach` positions on each
    side. A mention meets only its own frame, whose breaks are the bits of a whole number. #}
{%- set reach = 12 %}
{%- set block = 2 * reach %}
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ is_unscored() }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where {{ is_unscored() }}
),

codes as (
    select * from {{ ref('polarity_rules', 'aspect_codes') }}
),

settings as (
    select * from {{ ref('polarity_rules', 'aspect_settings') }}
),

words as (
    select * from {{ ref('polarity_rules', 'aspect_word_weights') }}
),

spans as (
    select spans.*, codes.aspect is null as is_contrast
    from {{ ref('polarity_rules', 'aspect_spans') }} as spans
    inner join codes on spans.entry_key = codes.entry_key
    where {{ is_unscored('spans.review_key') }}
),

scales as (
    select review_key, {{ length_scale(item_count('terms')) }} as scale from tokens
),

-- A contribution is shrunk by its review's length, which has no bearing on one mention.
weighed as (
    select
        clues.review_key,
        clues.position,
        coalesce(words.share, 1) * (
            cast(clues.word_contribution as double) / scales.scale
            + case when clues.is_negated then 0 else coalesce(words.lexicon_weight, 0) end
        )
        + settings.phrase_share * cast(clues.phrase_contribution as double) / scales.scale as weight,
        settings.negative_factor,
        settings.least_weight
    from {{ ref('polarity_rules', 'clues') }} as clues
    inner join scales on clues.review_key = scales.review_key
    left join words on clues.word_key = words.word_key
    cross join settings
),

opinions as (
    select review_key, position, case when weight < 0 then weight * negative_factor else weight end as weight
    from weighed
    where abs(weight) >= least_weight
),

gaps as (
    select review_key, {{ unnest_positions('breaks') }}
    from tokens
    {{ list_estimate() }}
),

-- 1 is a clause break, 2 a sentence break and 3 a contrast word.
barriers as (
    select * from gaps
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
        opinions.weight,
        greatest(mentions.place - opinions.place, opinions.place - mentions.place - mentions.length + 1, 0) as words,
        abs((cast(2 as bigint) << mentions.place) - (cast(2 as bigint) << opinions.place)) as between_them
    from mentions
    left join frames on mentions.review_key = frames.review_key and mentions.frame = frames.frame
    left join ({{ in_frames('opinions', reach) }}) as opinions
        on
            mentions.review_key = opinions.review_key
            and mentions.frame = opinions.frame
            and abs(mentions.place - opinions.place) <= {{ reach }}
            and coalesce(frames.sentences, 0) & abs((cast(2 as bigint) << mentions.place) - (cast(2 as bigint) << opinions.place)) = 0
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
        ) * case when (pairs.contrasts & pairs.between_them) != 0 then settings.contrast_decay else 1 end) as int)) as thousandths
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
{{ union_scored() }}

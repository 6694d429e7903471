-- The polarity of each mention of an aspect: the sum of the opinions near it in its sentence, each
-- times word_decay ^ the words and clause_decay ^ the clause breaks between them, and times
-- contrast_decay across a "but".
{#- An opinion reaches this many tokens. A review is cut into blocks of that size, so a mention meets
    only three. The breaks of four blocks, a frame, are the bits of one whole number. #}
{%- set reach = 15 %}
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ in_batch() }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where {{ in_batch() }}
),

codes as (
    select * from {{ ref('polarity_rules', 'aspect_codes') }}
),

settings as (
    select * from {{ ref('polarity_rules', 'aspect_settings') }}
),

opinions as (
    select *, cast(floor(position / {{ reach }}) as int) as block
    from {{ ref('polarity_rules', 'aspect_opinions') }}
    where {{ in_batch() }}
),

spans as (
    select spans.*, codes.aspect is null as is_contrast
    from {{ ref('polarity_rules', 'aspect_spans') }} as spans
    inner join codes on spans.entry_key = codes.entry_key
    where {{ in_batch('spans.review_key') }}
),

gaps as (
    select tokens.review_key, {{ unnest_positions('tokens.breaks') }}
    from tokens
    {{ row_estimate() }}
),

-- 1 is a clause break, 2 a sentence break and 3 a contrast word.
barriers as (
    select review_key, code, position + {{ reach }} as place from gaps
    where code > 0
    union all
    select review_key, 3 as code, position + {{ reach }} as place from spans
    where is_contrast
),

-- Frame n has blocks 2n - 1 to 2n + 2, so each barrier is in two.
framed as (
    select
        barriers.review_key,
        barriers.code,
        cast(floor(barriers.place / {{ 2 * reach }}) as int) - earlier.n as frame,
        cast(1 as bigint) << (barriers.place % {{ 2 * reach }} + earlier.n * {{ 2 * reach }}) as flag
    from barriers
    cross join {{ numbers('earlier', 0, 1) }}
),

frames as (
    select
        review_key,
        frame,
        bit_or(case when code = 1 then flag else 0 end) as clauses,
        bit_or(case when code = 2 then flag else 0 end) as sentences,
        bit_or(case when code = 3 then flag else 0 end) as contrasts
    from framed
    group by all
),

mentions as (
    select
        spans.*,
        spans.position % {{ 2 * reach }} + {{ reach }} as place,
        coalesce(frames.clauses, 0) as clauses,
        coalesce(frames.sentences, 0) as sentences,
        coalesce(frames.contrasts, 0) as contrasts
    from spans
    left join frames
        on
            spans.review_key = frames.review_key
            and cast(floor(spans.position / {{ 2 * reach }}) as int) = frames.frame
    where not spans.is_contrast
),

-- A mention's own block, and those beside it that its sentence runs into.
scopes as (
    select mentions.*, cast(floor(mentions.position / {{ reach }}) as int) + sides.n as block
    from mentions
    cross join {{ numbers('sides', -1, 1) }}
    where sides.n = 0 or (mentions.sentences & {{ bits_between(
        'mentions.place',
        'mentions.place - mentions.position % ' ~ reach ~ ' + case when sides.n < 0 then -1 else ' ~ reach ~ ' end'
    ) }}) = 0
),

pairs as (
    select
        scopes.*,
        opinions.weight,
        opinions.position - scopes.position as gap
    from scopes
    left join opinions
        on
            scopes.review_key = opinions.review_key
            and scopes.block = opinions.block
            and opinions.position between scopes.position - {{ reach }} and scopes.position + {{ reach }}
            and (scopes.sentences & {{ bits_between(
                'scopes.place', 'scopes.place + opinions.position - scopes.position'
            ) }}) = 0
),

measured as (
    select
        *,
        greatest(-gap, gap - length + 1, 0) as words,
        {{ bits_between('place', 'place + gap') }} as crossed
    from pairs
),

-- Whole thousandths add up the same in any order.
sums as (
    select
        measured.review_key,
        measured.position,
        measured.length,
        measured.entry_key,
        sum(cast(floor(
            0.5 + 1000 * measured.weight
            * exp(
                measured.words * ln(settings.word_decay)
                + bit_count(measured.clauses & measured.crossed) * ln(settings.clause_decay)
            )
            * case when (measured.contrasts & measured.crossed) = 0 then 1 else settings.contrast_decay end
        ) as int)) as thousandths
    from measured
    cross join settings
    group by all
),

scored as (
    select
        sums.*,
        codes.aspect,
        (1000 * codes.weight + coalesce(cast(sums.thousandths as bigint), 0)) / 1000 as score
    from sums
    inner join codes on sums.entry_key = codes.entry_key
),

labelled as (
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
)

-- In the order of the reviews, the table takes half the room.
select * from labelled
order by review_key

-- Compiled by dbt: edit the model, then run `make sql`. Reads: aspect_codes aspect_opinions aspect_settings aspect_spans stg_reviews stg_tokens
-- The polarity of each mention of an aspect: the sum of the opinions near it in its sentence, each
-- times word_decay ^ the words and clause_decay ^ the clause breaks between them, and times
-- contrast_decay across a "but".
with tokens as (
    select * from stg_tokens
    where true
),
reviews as (
    select * from stg_reviews
    where true
),
codes as (
    select * from aspect_codes
),
settings as (
    select * from aspect_settings
),
opinions as (
    select *, cast(floor(position / 15) as int) as block
    from aspect_opinions
    where true
),
spans as (
    select spans.*, codes.aspect is null as is_contrast
    from aspect_spans as spans
    inner join codes on spans.entry_key = codes.entry_key
    where true
),
gaps as (
    select tokens.review_key, unnest(tokens.breaks) as code, cast(generate_subscripts(tokens.breaks, 1) as int) as position
    from tokens
    cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
),
-- 1 is a clause break, 2 a sentence break and 3 a contrast word.
barriers as (
    select review_key, code, position + 15 as place from gaps
    where code > 0
    union all
    select review_key, 3 as code, position + 15 as place from spans
    where is_contrast
),
-- Frame n has blocks 2n - 1 to 2n + 2, so each barrier is in two.
framed as (
    select
        barriers.review_key,
        barriers.code,
        cast(floor(barriers.place / 30) as int) - earlier.n as frame,
        cast(1 as bigint) << (barriers.place % 30 + earlier.n * 30) as flag
    from barriers
    cross join (values (0), (1)) as earlier (n)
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
        spans.position % 30 + 15 as place,
        coalesce(frames.clauses, 0) as clauses,
        coalesce(frames.sentences, 0) as sentences,
        coalesce(frames.contrasts, 0) as contrasts
    from spans
    left join frames
        on
            spans.review_key = frames.review_key
            and cast(floor(spans.position / 30) as int) = frames.frame
    where not spans.is_contrast
),
-- A mention's own block, and those beside it that its sentence runs into.
scopes as (
    select mentions.*, cast(floor(mentions.position / 15) as int) + sides.n as block
    from mentions
    cross join (values (-1), (0), (1)) as sides (n)
    where sides.n = 0 or (mentions.sentences & abs((cast(2 as bigint) << (mentions.place)) - (cast(2 as bigint) << (mentions.place - mentions.position % 15 + case when sides.n < 0 then -1 else 15 end)))) = 0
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
            and opinions.position between scopes.position - 15 and scopes.position + 15
            and (scopes.sentences & abs((cast(2 as bigint) << (scopes.place)) - (cast(2 as bigint) << (scopes.place + opinions.position - scopes.position)))) = 0
),
measured as (
    select
        *,
        greatest(-gap, gap - length + 1, 0) as words,
        abs((cast(2 as bigint) << (place)) - (cast(2 as bigint) << (place + gap))) as crossed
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

-- The polarity of each mention of an aspect: the sum of the weights of the clues in its sentence,
-- each times word_decay ^ words * clause_decay ^ clause breaks * contrast_decay ^ "but"s between them.
with tokens as (
    select * from {{ ref('polarity_rules', 'early_tokens') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'early_reviews') }}
),

settings as (
    select
        {%- for name in ('word_decay', 'clause_decay', 'contrast_decay', 'topic_share', 'neutral_band') %}
            max(weight) filter (where entry = '{{ name }}') as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('polarity_rules', 'aspect_entries') }}
    where kind = 'aspect_setting'
),

contrasts as (
    select * from {{ ref('polarity_rules', 'aspect_codes') }}
    where is_contrast
),

positions as (
    select review_key, breaks, {{ unnest_positions('terms') }} from tokens
),

events as (
    select
        positions.review_key,
        positions.position,
        case
            when {{ element('positions.breaks', 'positions.position') }} = 2 then 1000000
            when contrasts.term_1 is not null then 1000
            else 1
        end as barrier,
        null as length,
        null as aspect,
        null as weight,
        null as is_opinion
    from positions
    left join contrasts on positions.code = contrasts.term_1
    where {{ element('positions.breaks', 'positions.position') }} > 0 or contrasts.term_1 is not null
    union all
    select review_key, position, 0, length, aspect, weight, null
    from {{ ref('polarity_rules', 'aspect_spans') }}
    union all
    select review_key, position, 0, null, null, weight, is_opinion
    from {{ ref('polarity_rules', 'early_clues') }}
),

placed as (
    select
        *,
        cast(sum(barrier) over (partition by review_key order by position) as bigint) as barriers,
        max(position + length) over (
            partition by review_key order by position range between unbounded preceding and 1 preceding
        ) as taken_until
    from events
),

scored as (
    select
        mentions.review_key,
        mentions.position,
        mentions.length,
        mentions.aspect,
        {{ rounded('mentions.weight + coalesce(sum(' ~ exact('
            clues.weight
            * case when clues.is_opinion then 1 else settings.topic_share end
            * power(settings.word_decay, greatest(mentions.position - clues.position, clues.position - mentions.position - mentions.length + 1, 0))
            * power(settings.clause_decay, abs(mentions.barriers % 1000 - clues.barriers % 1000))
            * power(settings.contrast_decay, abs(floor(mentions.barriers / 1000) - floor(clues.barriers / 1000)))
        ') ~ '), 0)') }} as score,
        settings.neutral_band
    from placed as mentions
    cross join settings
    left join placed as clues
        on
            mentions.review_key = clues.review_key
            and floor(mentions.barriers / 1000000) = floor(clues.barriers / 1000000)
            and clues.is_opinion is not null
    where mentions.aspect is not null and mentions.position >= coalesce(mentions.taken_until, 0)
    group by mentions.review_key, mentions.position, mentions.length, mentions.aspect, mentions.weight, settings.neutral_band
)

select
    reviews.review_id,
    scored.aspect,
    scored.position,
    case
        when scored.score > scored.neutral_band then 'positive'
        when scored.score < -scored.neutral_band then 'negative'
        else 'neutral'
    end as polarity,
    scored.score,
    cast(scored.length as int) as length,
    scored.review_key
from scored
inner join reviews on scored.review_key = reviews.review_key

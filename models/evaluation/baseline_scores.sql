with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

masks as (
    select * from {{ ref('polarity_rules', 'window_masks') }}
),

variation_rules as (
    select * from {{ ref('polarity_rules', 'variation_rules') }}
),

words as (
    select
        vocabulary.code,
        priors.prior_polarity = 'positive' as is_positive,
        priors.lexicon_weight,
        case when priors.source = 'lexicon' then priors.lexicon_weight else priors.overall_weight end
            as prior_weight
    from vocabulary
    inner join {{ ref('polarity_rules', 'word_priors') }} as priors on vocabulary.term = priors.term
    where priors.is_paper_clue
),

rules as (
    select
        {%- for slot in range(1, 7) %}
            coalesce(slot_{{ slot }}.code, 0) as c{{ slot }},
        {%- endfor %}
        variation_rules.review_polarity = 'negative' as flips_positive
    from variation_rules
    {{ join_slots('variation_rules.n', 'vocabulary', 'word') }}
),

positions as (
    select
        review_key,
        tokens,
        {{ unnest_positions('tokens') }}
    from reviews
),

emoji as (
    select
        review_key,
        {{ unnest_positions('emoji') }}
    from reviews
),

windows as (
    select
        positions.review_key,
        positions.position,
        words.is_positive,
        words.lexicon_weight,
        words.prior_weight,
        {{ window_slots('positions') }}
    from positions
    inner join words on positions.code = words.code
    union all
    select
        emoji.review_key,
        -emoji.position as position,
        words.is_positive,
        words.lexicon_weight,
        words.prior_weight,
        0 as c1, 0 as c2, 0 as c3, 0 as c4, 0 as c5, 0 as c6
    from emoji
    inner join words on emoji.code = words.code
),

patterns as (
    select
        windows.review_key,
        windows.position,
        windows.is_positive,
        {{ masked_slots('windows', 'masks.mask') }}
    from windows
    cross join masks
),

flipped as (
    select distinct
        patterns.review_key,
        patterns.position
    from patterns
    inner join rules
        on
            patterns.is_positive = rules.flips_positive
            {%- for slot in range(1, 7) %}
                and patterns.c{{ slot }} = rules.c{{ slot }}
            {%- endfor %}
)

select
    windows.review_key,
    sum({{ exact('windows.lexicon_weight') }}) as lexicon_score,
    sum({{ exact('case when flipped.position is null then 1 else -1 end * windows.prior_weight') }})
        as paper_score
from windows
left join flipped on windows.review_key = flipped.review_key and windows.position = flipped.position
group by all

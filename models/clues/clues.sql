with reviews as (
    select
        *,
        concat('..', breaks, '...') as padded_breaks
    from {{ ref('polarity_rules', 'stg_reviews') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

words as (
    select
        terms.code,
        terms.term_code,
        priors.prior_polarity = 'positive' as is_positive,
        priors.source = 'learned' as is_learned
    from {{ ref('polarity_rules', 'word_priors') }} as priors
    inner join terms on priors.term = terms.term
    where priors.source is not null
),

positions as (
    select
        review_key,
        tokens,
        padded_breaks,
        {{ unnest_positions('tokens') }}
    from reviews
),

emoji as (
    select
        review_key,
        token_count,
        {{ unnest_positions('emoji') }}
    from reviews
),

-- `gaps` has the six breaks between the seven tokens, from the one between n1 and n2 on.
windows as (
    select
        positions.review_key,
        positions.position,
        positions.code,
        words.term_code,
        words.is_positive,
        words.is_learned,
        substr(positions.padded_breaks, positions.position, 6) as gaps,
        {{ window_slots('positions') }}
    from positions
    inner join words on positions.code = words.code
),

-- Left slots stop at a comma, a "but" or a sentence end. Right slots stop at a sentence end.
-- A learned word is also screened by a lexicon word: "don't like the menu" negates only "like".
reached as (
    select
        windows.review_key,
        windows.position,
        windows.code,
        windows.term_code,
        windows.is_positive,
        {%- for slot in range(1, 7) %}
            coalesce(slot_{{ slot }}.term_code, 0) as c{{ slot }},
        {%- endfor %}
        case
            {%- for slot, mask in ((3, 0), (2, 8), (1, 24)) %}
                when
                    substr(windows.gaps, {{ slot }}, 1) != ' '
                    or slot_{{ slot }}.is_contrast
                    or (
                        windows.is_learned
                        and slot_{{ slot }}.is_in_lexicon
                        and not slot_{{ slot }}.is_negator
                    )
                    then {{ mask }}
            {%- endfor %}
            else 56
        end + case
            when windows.gaps like '___.__' then 0
            when windows.gaps like '____._' then 4
            when windows.gaps like '_____.' then 6
            else 7
        end as reach
    from windows
    {{ join_slots('windows.c', 'terms', 'code') }}
)

select
    reached.review_key,
    reached.position,
    reached.code,
    reached.term_code,
    reached.is_positive,
    {{ masked_slots('reached', 'reached.reach') }}
from reached
union all
-- Emoji take no slot and have no window. They are numbered on from the last token.
select
    emoji.review_key,
    emoji.token_count + emoji.position as position,
    emoji.code,
    words.term_code,
    words.is_positive,
    0 as c1, 0 as c2, 0 as c3, 0 as c4, 0 as c5, 0 as c6
from emoji
inner join words on emoji.code = words.code

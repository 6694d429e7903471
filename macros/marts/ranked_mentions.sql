{#- The mentions worth quoting for each aspect and polarity of a group of reviews, in order.
    `members` has review_key, stars and `keys`.

    A mention is clear if the rating bears it out, its score is strong and its review is a sentence or
    two. The clearest are grouped by their wording, which is the strongest opinion word beside them
    ("small", "dirty"). The wordings take turns, commonest first, so the first few are typical and differ. -#}
{% macro ranked_mentions(members, keys) -%}
    {%- set row_keys = (keys + ['aspect', 'polarity']) | join(', ') -%}
    {%- set clearest_first = 'is_borne_out desc, clarity desc, text_key asc, position asc, review_key asc' -%}
    {%- set ideal_tokens, shortlist_size, tokens_beside = 20, 100, 4 -%}
    with opinions as (
        select
            {{ row_keys }},
            mentions.review_key,
            position,
            length,
            score,
            text_key,
            {{ item_count('terms') }} as token_count,
            coalesce((stars - 3) * score > 0, false) as is_borne_out,
            {{ rounded('abs(score) / (1 + abs(ln(greatest(%s, 1) / %s)))' % (item_count('terms'), ideal_tokens)) }}
                as clarity
        from {{ ref('polarity_rules', 'aspect_mentions') }} as mentions
        inner join {{ members }} as members on mentions.review_key = members.review_key
        inner join {{ source('polarity_rules', 'review_tokens') }} as texts on mentions.review_key = texts.review_key
        where polarity != 'neutral'
    ),

    one_per_text as (
        select * from opinions
        qualify row_number() over (partition by {{ row_keys }}, text_key order by {{ clearest_first }}) = 1
    ),

    shortlist as (
        select *, row_number() over (partition by {{ row_keys }} order by {{ clearest_first }}) as place
        from one_per_text
        qualify place <= {{ shortlist_size }}
    ),

    wordings as (
        select shortlist.review_key, shortlist.position, clues.term_code as wording
        from {{ ref('polarity_rules', 'clues') }} as clues
        inner join shortlist on clues.review_key = shortlist.review_key
        where
            clues.is_opinion
            and clues.word_contribution * shortlist.score > 0
            and (
                shortlist.position - clues.position between 1 and {{ tokens_beside }}
                or clues.position - (shortlist.position + shortlist.length - 1) between 1 and {{ tokens_beside }}
            )
        qualify row_number() over (
            partition by shortlist.review_key, shortlist.position
            order by abs(clues.word_contribution) desc, clues.position asc
        ) = 1
    ),

    turns as (
        select
            shortlist.*,
            wording,
            row_number() over (partition by {{ row_keys }}, wording order by place) as turn,
            count(wording) over (partition by {{ row_keys }}, wording) as wording_count
        from shortlist
        left join wordings on shortlist.review_key = wordings.review_key and shortlist.position = wordings.position
    )

    select
        {{ row_keys }},
        cast(row_number() over (
            partition by {{ row_keys }} order by is_borne_out desc, turn asc, wording_count desc, place asc
        ) as int) as rank,
        review_key,
        position,
        length,
        token_count
    from turns
{%- endmacro %}

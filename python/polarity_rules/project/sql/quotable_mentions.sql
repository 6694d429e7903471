-- Compiled by dbt: edit the model, then run `make sql`. Reads: aspect_mentions clues review_tokens reviews
-- Orders the mentions of each product's aspects by how well they would serve as quotes.
with reviews as (
    select review_key, stars, product from reviews
),
mentions_in_order as (
    with opinions as (
        select
            product, aspect, polarity,
            mentions.review_key,
            position,
            length,
            score,
            text_key,
            cast(len(terms) as int) as token_count,
            coalesce((stars - 3) * score > 0, false) as is_borne_out,
            round(cast(abs(score) / (1 + abs(ln(greatest(cast(len(terms) as int), 1) / 20))) as double), 4)
                as clarity
        from aspect_mentions as mentions
        inner join reviews as members on mentions.review_key = members.review_key
        inner join review_tokens as texts on mentions.review_key = texts.review_key
        where polarity != 'neutral'
    ),
    one_per_text as (
        select * from opinions
        qualify row_number() over (partition by product, aspect, polarity, text_key order by is_borne_out desc, clarity desc, text_key asc, position asc, review_key asc) = 1
    ),
    shortlist as (
        select *, row_number() over (partition by product, aspect, polarity order by is_borne_out desc, clarity desc, text_key asc, position asc, review_key asc) as place
        from one_per_text
        qualify place <= 100
    ),
    wordings as (
        select shortlist.review_key, shortlist.position, clues.term_code as wording
        from clues as clues
        inner join shortlist on clues.review_key = shortlist.review_key
        where
            clues.is_opinion
            and clues.word_contribution * shortlist.score > 0
            and (
                shortlist.position - clues.position between 1 and 4
                or clues.position - (shortlist.position + shortlist.length - 1) between 1 and 4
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
            row_number() over (partition by product, aspect, polarity, wording order by place) as turn,
            count(wording) over (partition by product, aspect, polarity, wording) as wording_count
        from shortlist
        left join wordings on shortlist.review_key = wordings.review_key and shortlist.position = wordings.position
    )
    select
        product, aspect, polarity,
        cast(row_number() over (
            partition by product, aspect, polarity order by is_borne_out desc, turn asc, wording_count desc, place asc
        ) as int) as rank,
        review_key,
        position,
        length,
        token_count
    from turns
)
select * from mentions_in_order

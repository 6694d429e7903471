-- How often a rule or a listed negator fired on each word of the reviews, with one phrase.
with occurrences as (
    select
        *,
        concat_ws(' ', review_id, position) as place
    from {{ ref('polarity_rules', 'clue_scores') }}
    where pattern is not null
),

reviews as (
    select * from {{ source('polarity_rules', 'review_tokens') }}
),

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

contexts as (
    select
        word,
        prior_polarity,
        contextual_polarity,
        pattern,
        count(*) as frequency,
        case when count(rule_id) > 0 then 'rules' else 'negators' end as source,
        {%- for side, part in (('before', 1), ('after', 2)) %}
            length(split_part(pattern, '*', {{ part }}))
            - length(replace(split_part(pattern, '*', {{ part }}), ' ', '')) as words_{{ side }},
        {%- endfor %}
        min_by(review_key, place) as review_key,
        min_by(position, place) as position
    from occurrences
    group by word, prior_polarity, contextual_polarity, pattern
),

-- One review's own words fill the pattern, from its first slot to its last.
examples as (
    select
        {%- for distance in range(-3, 4) %}
            case
                when {{ distance }} between -contexts.words_before and contexts.words_after
                    then {{ element('reviews.tokens', 'contexts.position + ' ~ distance) }}
            end as code_{{ loop.index }},
        {%- endfor %}
        contexts.*
    from reviews
    inner join contexts on reviews.review_key = contexts.review_key
)

select
    examples.word,
    examples.prior_polarity,
    examples.contextual_polarity,
    concat_ws(
        ' ', slot_1.word, slot_2.word, slot_3.word, slot_4.word, slot_5.word, slot_6.word, slot_7.word
    ) as phrase,
    examples.frequency,
    examples.source,
    examples.pattern
from examples
left join vocabulary as slot_1 on examples.code_1 = slot_1.code
left join vocabulary as slot_2 on examples.code_2 = slot_2.code
left join vocabulary as slot_3 on examples.code_3 = slot_3.code
left join vocabulary as slot_4 on examples.code_4 = slot_4.code
left join vocabulary as slot_5 on examples.code_5 = slot_5.code
left join vocabulary as slot_6 on examples.code_6 = slot_6.code
left join vocabulary as slot_7 on examples.code_7 = slot_7.code

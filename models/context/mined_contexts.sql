{{ config(materialized='view') }}

with uses as (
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
        min_by(review_key, place) as review_key,
        min_by(position, place) as position,
        {%- for side, part in (('before', 1), ('after', 2)) %}
            length(split_part(pattern, '*', {{ part }}))
            - length(replace(split_part(pattern, '*', {{ part }}), ' ', ''))
                as words_{{ side }}{{ ',' if not loop.last }}
        {%- endfor %}
    from uses
    group by word, prior_polarity, contextual_polarity, pattern
),

-- One review's own words fill the pattern, from its first slot to its last.
examples as (
    select
        contexts.*,
        {%- for distance in range(-3, 4) %}
            case
                when {{ distance }} between -contexts.words_before and contexts.words_after
                    then {{ element('reviews.tokens', 'contexts.position + ' ~ distance) }}
            end as code_{{ loop.index }}{{ ',' if not loop.last }}
        {%- endfor %}
    from reviews
    inner join contexts on reviews.review_key = contexts.review_key
)

select
    examples.word,
    examples.prior_polarity,
    examples.contextual_polarity,
    concat_ws(' '{% for slot in range(1, 8) %}, slot_{{ slot }}.word{% endfor %}) as phrase,
    examples.frequency,
    examples.source,
    examples.pattern
from examples
{%- for slot in range(1, 8) %}
    left join vocabulary as slot_{{ slot }} on examples.code_{{ slot }} = slot_{{ slot }}.code
{%- endfor %}

-- Each use, in a sample of the rated texts, of a phrase that has the shape of an aspect.
-- w is a content word, e an empty noun, p a particle, l a link, c an "and", and n a negator.
{%- set shapes = {
    1: ['w', 's'],
    2: ['ww', 'we', 'ew', 'wp', 'nw'],
    3: ['www', 'wwe', 'wew', 'eww', 'wcw', 'nlw', 'nwp'],
    4: ['nllw', 'nlwp'],
} %}
with sampled as (
    select * from {{ ref('polarity_rules', 'aspect_sample') }}
),

words as (
    select vocabulary.code, vocabulary.term_code, terms.shape, terms.is_predicate
    from {{ source('polarity_rules', 'vocabulary') }} as vocabulary
    inner join {{ ref('polarity_rules', 'aspect_terms') }} as terms on vocabulary.term_code = terms.term_code
),

positions as (
    select sampled.*, {{ unnest_positions('sampled.tokens') }}
    from sampled
    {{ row_estimate() }}
),

-- A 0 stands for the edge of the clause.
windows as (
    select
        positions.review_key,
        positions.is_low,
        words.shape,
        words.is_predicate,
        case
            when {{ element('positions.breaks', 'positions.position') }} = 0
                then {{ element('positions.terms', 'positions.position - 1') }}
            else 0
        end as term_0,
        {%- for n in range(2, 6) %}
            {{ next_in_clause('positions', 'terms', n - 1) }} as term_{{ n }},
            {{ next_in_clause('positions', 'tokens', n - 1) }} as word_{{ n }},
        {%- endfor %}
        words.term_code as term_1,
        positions.code as word_1
    from positions
    inner join words on {{ dense('positions.code') }} = words.code
    where words.shape in ('w', 's', 'e', 'n')
),

shaped as (
    select
        windows.*,
        not windows.is_predicate
        and coalesce(word_2.is_predicate or word_3.is_predicate, false) as is_subject,
        concat(
            windows.shape,
            coalesce(word_2.shape, '.'),
            coalesce(word_3.shape, '.'),
            coalesce(word_4.shape, '.')
        ) as shapes
    from windows
    left join words as word_2 on windows.word_2 = word_2.code
    left join words as word_3 on windows.word_3 = word_3.code
    left join words as word_4 on windows.word_4 = word_4.code
)

{% for length, allowed in shapes.items() -%}
    select
        review_key,
        is_low,
        is_subject,
        {%- for n in range(1, 5) %}
            {{ 'term_' ~ n if n <= length else 0 }} as term_{{ n }},
            {{ 'word_' ~ n if n <= length else 0 }} as word_{{ n }},
        {%- endfor %}
        term_0 as term_before,
        term_{{ length + 1 }} as term_after
    from shaped
    where
        left(shapes, {{ length }})
        in ('{{ allowed | join("', '") }}')
    {{ 'union all' if not loop.last }}
{% endfor %}

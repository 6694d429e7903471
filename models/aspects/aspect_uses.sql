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
    select vocabulary.code, vocabulary.term_code, terms.shape
    from {{ source('polarity_rules', 'vocabulary') }} as vocabulary
    inner join {{ ref('polarity_rules', 'aspect_terms') }} as terms on vocabulary.term_code = terms.term_code
    where terms.shape != '.'
),

positions as (
    select review_key, is_low, tokens, terms, breaks, {{ unnest_positions('tokens') }}
    from sampled
    {{ list_estimate() }}
),

-- A 0 stands for the edge of the clause.
windows as (
    select
        positions.review_key,
        positions.is_low,
        words.shape,
        case
            when {{ element('positions.breaks', 'positions.position') }} = 0
                then {{ element('positions.terms', 'positions.position - 1') }}
            else 0
        end as term_0,
        words.term_code as term_1,
        positions.code as word_1,
        {%- for n in range(2, 6) %}
            {{ next_in_clause('positions', 'terms', n - 1) }} as term_{{ n }},
            {{ next_in_clause('positions', 'tokens', n - 1) }} as word_{{ n }}{{ ',' if not loop.last }}
        {%- endfor %}
    from positions
    inner join words on positions.code = words.code
    where words.shape in ('w', 's', 'e', 'n')
),

shaped as (
    select
        windows.*,
        concat(
            windows.shape
            {%- for n in range(2, 5) %}, coalesce(word_{{ n }}.shape, '.'){% endfor %}
        ) as shapes
    from windows
    {%- for n in range(2, 5) %}
        left join words as word_{{ n }} on windows.word_{{ n }} = word_{{ n }}.code
    {%- endfor %}
)

{% for length, allowed in shapes.items() -%}
    select
        review_key,
        is_low,
        instr(shapes, 'i') in (2, 3) as is_subject,
        {%- for n in range(1, 5) %}
            {{ 'term_' ~ n if n <= length else 0 }} as term_{{ n }},
            {{ 'word_' ~ n if n <= length else 0 }} as word_{{ n }},
        {%- endfor %}
        term_0 as term_before,
        term_{{ length + 1 }} as term_after
    from shaped
    where left(shapes, {{ length }}) in ('{{ allowed | join("', '") }}')
    {{ 'union all' if not loop.last }}
{% endfor %}

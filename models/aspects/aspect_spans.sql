-- The longest of the aspects' phrases that starts at each position, within a clause.
with tokens as (
    select * from {{ ref('polarity_rules', 'early_tokens') }}
),

codes as (
    select * from {{ ref('polarity_rules', 'aspect_codes') }}
    where not is_contrast
),

positions as (
    select review_key, terms, breaks, {{ unnest_positions('terms') }} from tokens
),

windows as (
    select
        positions.review_key,
        positions.position,
        positions.code as term_1,
        {%- for n in range(2, 5) %}
            {{ next_in_clause('positions', 'terms', n - 1) }} as term_{{ n }}{{ ',' if not loop.last }}
        {%- endfor %}
    from positions
    where positions.code in (select codes.term_1 from codes)
)

select
    windows.review_key,
    windows.position,
    {%- for column in ('length', 'aspect', 'weight') %}
        coalesce(
            {%- for n in (4, 3, 2, 1) %}match_{{ n }}.{{ column }}{{ ', ' if not loop.last }}{% endfor -%}
        ) as {{ column }}{{ ',' if not loop.last }}
    {%- endfor %}
from windows
{%- for n in range(1, 5) %}
    left join codes as match_{{ n }}
        on
            match_{{ n }}.length = {{ n }}
            {%- for part in range(1, n + 1) %}
                and windows.term_{{ part }} = match_{{ n }}.term_{{ part }}
            {%- endfor %}
{%- endfor %}
where coalesce(match_1.length, match_2.length, match_3.length, match_4.length) is not null

with variation_rules as (
    select * from {{ ref('polarity_rules', 'variation_rules') }}
    -- Up to three words, which stand together on each side.
    where length <= 3 and (mask >> 3) != 5 and (mask & 7) != 5
),

scales as (
    select * from {{ ref('polarity_rules', 'class_scales') }}
),

spellings as (
    select
        vocabulary.word,
        terms.term,
        terms.term_code
    from {{ source('polarity_rules', 'vocabulary') }} as vocabulary
    inner join {{ ref('polarity_rules', 'terms') }} as terms on vocabulary.code = terms.code
),

-- Spellings of a term count together, so `dont *` adds to `don't *`.
patterns as (
    select
        case
            when variation_rules.review_polarity = 'negative' then 'positive' else 'negative'
        end as prior_polarity,
        variation_rules.mask,
        {%- for slot in range(1, 7) %}
            slot_{{ slot }}.term as n{{ slot }},
            coalesce(slot_{{ slot }}.term_code, 0) as c{{ slot }},
        {%- endfor %}
        sum(variation_rules.frequency) as frequency
    from variation_rules
    {{ join_slots('variation_rules.n', 'spellings', 'word') }}
    group by all
)

select
    *,
    cast(row_number() over (order by prior_polarity, {{ pattern_text() }}) as int) as candidate_key
from patterns
where
    frequency >= {{ var('polarity_rule_min_flips') }}
    -- Among reviews of one polarity, every context of an opposite word would seem to flip it.
    and exists (
        select 1 from scales
        where scales.positive_reviews > 0 and scales.negative_reviews > 0
    )

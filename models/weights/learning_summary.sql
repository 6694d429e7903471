with settings as (
    select * from {{ ref('polarity_rules', 'build_settings') }}
),

scales as (
    select * from {{ ref('polarity_rules', 'class_scales') }}
),

words as (
    select
        count(*) as word_count,
        count(*) filter (where source = 'learned') as learned_word_count
    from {{ ref('polarity_rules', 'word_polarities') }}
),

rules as (
    select count(*) as rule_count from {{ ref('polarity_rules', 'shifter_rules') }}
)

select
    scales.positive_reviews,
    scales.negative_reviews,
    scales.positive_reviews > 0 and scales.negative_reviews > 0 as has_learned,
    words.word_count,
    words.learned_word_count,
    rules.rule_count,
    settings.min_weight,
    settings.revision
from scales
cross join settings
cross join words
cross join rules

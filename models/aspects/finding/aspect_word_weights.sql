-- How a word's weight changes when it is an opinion of one mention rather than of a whole review.
-- A thing's own weight says how often it is complained about, not what is said of it here. And
-- the lexicon counts for more, since the fit shares a word's weight out among its usual company.
with words as (
    select * from {{ ref('polarity_rules', 'coded_features') }}
    where phrase is null
),

heads as (
    select * from {{ ref('polarity_rules', 'aspect_heads') }}
),

lexicon as (
    select * from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'lexicon'
),

settings as (
    select * from {{ ref('polarity_rules', 'aspect_settings') }}
)

select
    words.term_code,
    case when heads.is_thing then settings.thing_share else 1 end as share,
    case when heads.is_thing then 0 else coalesce(settings.lexicon_weight * lexicon.weight, 0) end
        as lexicon_weight
from words
left join heads on words.term_code = heads.term_code
-- A word that the ratings or a person have turned round does not get its old sense back.
left join lexicon on words.word = lexicon.entry and words.weight * lexicon.weight > 0
cross join settings

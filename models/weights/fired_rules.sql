with terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

placements as (
    select * from {{ ref('polarity_rules', 'rule_placements') }}
),

negators as (
    select terms.term_code
    from terms
    where terms.is_negator
),

clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
    where term_code not in (select negators.term_code from negators)
),

patterns as (
    {{ coded_patterns('placements', 'terms') }}
),

strongest as (
    select
        clues.review_key,
        clues.position,
        min(patterns.placement_key) as placement_key
    from clues
    {{ join_matching('clues', 'patterns') }}
    group by all
),

-- The "no" of "no problems" has done its work in the rule, and must not count again.
rule_words as (
    select
        strongest.review_key,
        strongest.position + slots.distance as position,
        strongest.placement_key
    from strongest
    inner join placements on strongest.placement_key = placements.placement_key
    cross join (
        values (32, -3), (16, -2), (8, -1), (4, 1), (2, 2), (1, 3)
    ) as slots (slot_bit, distance)
    where (placements.mask & slots.slot_bit) != 0
),

parts as (
    select review_key, position, placement_key, 0 as is_rule_word from strongest
    union all
    select review_key, position, placement_key, 1 as is_rule_word from rule_words
)

-- A word with both parts takes the one in the stronger rule.
select
    review_key,
    position,
    min(placement_key) as placement_key,
    min(2 * placement_key + is_rule_word) % 2 = 1 as is_rule_word
from parts
group by all

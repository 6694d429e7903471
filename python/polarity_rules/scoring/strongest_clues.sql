-- A row for each text's verdict, and one for each of its six strongest clues.
with clues_by_strength as (
    select
        *,
        -- Points are whole, so the fraction only breaks ties: for the earlier clue, then for the word.
        abs(points) - (position + is_phrase::int / 2) / 1e6 as strength
    from contributions
),

-- Finding the sixth strength spares sorting all the clues of a long text.
cutoffs as (
    select
        review_key,
        list_min(max(strength, 6)) as strength
    from clues_by_strength
    group by review_key
)

select review_key, score, label, probability, is_mixed, clue_count  -- noqa: AM07
from review_scores
union all by name
select
    shown.review_key,
    shown.position,
    shown.is_phrase,
    shown.points / 1e4 as contribution,
    -- A join would look it up for every clue, before the cutoffs.
    (
        select coded_rules.pattern from coded_rules
        where coded_rules.rule_key = shown.rule_key
    ) as pattern
from clues_by_strength as shown
inner join cutoffs on shown.review_key = cutoffs.review_key and shown.strength >= cutoffs.strength

-- Compiled by dbt: edit the model, then run `make sql`. Reads: candidate_slopes influences
-- The word lists as rules, at each distance that fits a window. A listed negator always negates. A
-- listed shifter is a prior: it negates unless the ratings put its multiplier clearly above a negator's.
-- A contrast word ends a negator's scope, and softens what stands before it. A request
-- suspends a shifter, as in "please fix the bug". "Never been so bored" affirms in spite of its negator.
with phrases as (
    select * from influences
    where (role = 'contrast' or not is_mined) and True
),
-- The gap before a trailing shifter could hold a negator, as in "the bug won't go away".
adjacent as (
    select phrase from influences
    where role in ('adjacent', 'trailing_shifter')
),
slopes as (
    select * from candidate_slopes
),
spaced as (
    select
        phrases.role,
        phrases.phrase,
        phrases.is_mined,
        repeat('_ ', gaps.n) as gap
    from phrases
    cross join (values (0), (1), (2)) as gaps (n)
    where
        phrases.role in (
            'negator', 'false_negator', 'contrast', 'request',
            'general_shifter', 'positive_shifter', 'negative_shifter', 'trailing_shifter'
        )
        and length(phrases.phrase) - length(replace(phrases.phrase, ' ', '')) + gaps.n < 3
        and (gaps.n > 0 or phrases.role != 'request')
        and (gaps.n = 0 or phrases.phrase not in (select adjacent.phrase from adjacent))
),
placed as (
    select
        role,
        case when role = 'trailing_shifter' then concat('* ', phrase) else concat(phrase, ' ', gap, '*') end
            as pattern,
        case
            when role in ('contrast', 'false_negator') then 'blocks'
            when role = 'request' then 'suspends'
            else 'negates'
        end as action,
        -0.5 as expected
    from spaced
    union all
    select
        role,
        concat('* ', gap, phrase) as pattern,
        'scales' as action,
        0.5 as expected
    from spaced
    where role = 'contrast' and not is_mined
),
-- Moving a normal prior's mean moves the estimate by the share of its precision that the prior has.
estimated as (
    select
        placed.*,
        coalesce(slopes.standard_error, 0) as standard_error,
        coalesce(
            slopes.multiplier + (placed.expected - 1) * 4 * power(slopes.standard_error, 2), placed.expected
        ) as multiplier
    from placed
    left join slopes on placed.pattern = slopes.pattern
)
select
    pattern,
    action,
    case
        when role = 'positive_shifter' then 'negative'
        when role = 'negative_shifter' then 'positive'
        when role in ('general_shifter', 'trailing_shifter') or action = 'scales' then 'both'
    end as polarity,
    case when action in ('blocks', 'suspends') then 1 else round(cast(least(multiplier, 1) as double), 4) end
        as multiplier
from estimated
where role not like '%shifter' or multiplier - 2 * standard_error < 0.15
union all
select phrase as pattern, 'affirms' as action, 'both' as polarity, 1.5 as multiplier
from phrases
where role = 'affirming'

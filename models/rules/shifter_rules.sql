with placements as (
    select * from {{ ref('polarity_rules', 'rule_placements') }}
    where rule_id is not null
),

mined as (
    select * from {{ ref('polarity_rules', 'mined_patterns') }}
    where is_shown
),

-- The words that shift each polarity at some distance, whether or not pruning kept them.
shifting as (
    select
        prior_polarity,
        concat_ws(' ', n1, n2, n3, '*', n4, n5, n6) as words
    from {{ ref('polarity_rules', 'confirmed_patterns') }}
    union
    select
        prior_polarity,
        concat_ws(' ', n1, n2, n3, '*', n4, n5, n6) as words
    from {{ ref('polarity_rules', 'rule_placements') }}
    where is_negation or is_forced
),

general as (
    select words from shifting
    group by words
    having count(*) = 2
),

rules as (
    select
        placements.*,
        mined.support,
        mined.flips,
        mined.flipped_words,
        mined.z,
        mined.effect,
        {{ rounded('mined.expected_flips') }} as expected_flips,
        concat_ws(
            ' ', placements.n1, placements.n2, placements.n3,
            '*', placements.n4, placements.n5, placements.n6
        ) as words
    from placements
    left join mined on placements.rule_id = mined.rule_id and placements.pattern = mined.pattern
    where placements.is_forced or mined.rule_id is not null
    qualify row_number() over (
        partition by placements.rule_id
        order by placements.is_forced desc, length(placements.pattern) asc, placements.pattern asc
    ) = 1
)

select
    rule_id,
    prior_polarity,
    n1, n2, n3, n4, n5, n6,
    pattern,
    case
        when words in (select general.words from general) then 'general'
        when prior_polarity = 'positive' then 'negative'
        else 'positive'
    end as kind,
    support,
    {{ rounded('flips / support') }} as confidence,
    {{ rounded('flips / expected_flips') }} as lift,
    effect,
    cast(row_number() over (
        partition by prior_polarity order by flips - expected_flips desc nulls last, pattern asc
    ) as int) as rank,
    flips,
    expected_flips,
    flipped_words,
    z,
    case when is_forced then 'forced' else 'mined' end as source
from rules

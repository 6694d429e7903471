-- The words on which a rule fires, and which rule.
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ is_unscored() }}
),

rules as (
    select * from {{ ref('polarity_rules', 'coded_rules') }}
),

clues as (
    select * from {{ ref('polarity_rules', 'coded_clues') }}
),

positions as (
    select
        review_key,
        terms,
        breaks,
        {{ unnest_positions('terms') }}
    from tokens
    {{ list_estimate() }}
),

-- Few windows hold a rule's word, and most rules act only on clues, so only those windows are cut.
anchors as (
    select
        anchor_code,
        anchor_distance,
        bool_or(polarity is null) as takes_any_word
    from rules
    group by anchor_code, anchor_distance
),

targets as (
    select
        positions.review_key,
        positions.terms,
        positions.breaks,
        anchors.*,
        positions.position - anchors.anchor_distance as position,
        {{ element('positions.terms', 'positions.position - anchors.anchor_distance') }} as term_code
    from positions
    inner join anchors on positions.code = anchors.anchor_code
),

windows as (
    select
        targets.review_key,
        targets.position,
        targets.anchor_code,
        targets.anchor_distance,
        clues.is_positive,
        {{ scope_mask('targets.breaks', 'targets.position') }} as scope,
        {{ window_slots('targets.terms', 'targets.position') }}
    from targets
    inner join clues on targets.term_code = clues.term_code
    where targets.takes_any_word or clues.is_positive is not null
),

fired as (
    select
        windows.review_key,
        windows.position,
        min(rules.rule_key) filter (where rules.action = 'blocks') as blocker_key,
        min(rules.rule_key) filter (where rules.tier < 3 and rules.action != 'blocks') as reverser_key,
        min(rules.rule_key) filter (where rules.tier = 3) as scaler_key
    from windows
    inner join rules
        on windows.anchor_code = rules.anchor_code and windows.anchor_distance = rules.anchor_distance
    where
        {{ matches('windows', '(rules.mask & windows.scope)', 'rules') }}
        and case rules.polarity
            when 'positive' then windows.is_positive
            when 'negative' then not windows.is_positive
            when 'both' then windows.is_positive is not null
            else true
        end
    group by windows.review_key, windows.position
),

-- A "but" or a "not only" that is nearer than the negator ends its scope.
chosen as (
    select
        review_key,
        position,
        case when blocker_key < reverser_key then scaler_key else coalesce(reverser_key, scaler_key) end
            as rule_key
    from fired
)

select * from chosen
where rule_key is not null

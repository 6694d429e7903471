-- The words on which a rule fires, and which rule.
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ in_batch() }}
),

rules as (
    select * from {{ ref('polarity_rules', 'coded_rules') }}
),

clues as (
    select * from {{ ref('polarity_rules', 'coded_clues') }}
),

positions as (
    select
        tokens.review_key,
        tokens.terms,
        tokens.breaks,
        {{ unnest_positions('tokens.terms') }}
    from tokens
    {{ row_estimate() }}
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
        clues.is_listed,
        {{ scope_mask('targets.breaks', 'targets.position') }} as scope,
        {{ window_slots('targets.terms', 'targets.position') }}
    from targets
    inner join clues on targets.term_code = clues.term_code
    where targets.takes_any_word or clues.is_positive is not null
),

listed as (
    select term_code from clues
    where is_listed
),

-- A negator spends itself on a lexicon word: "not bad at all" negates only "bad".
matched as (
    select
        windows.review_key,
        windows.position,
        rules.rule_key,
        case when rules.action = 'negates' and rules.polarity is not null then 'shifts' else rules.action end
            as action,
        not windows.is_listed and rules.mask > 7 and (
            rules.distance > 1 and windows.c3 in (select listed.term_code from listed)
            or rules.distance > 2 and windows.c2 in (select listed.term_code from listed)
        ) as is_spent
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
),

firsts as (
    select
        review_key,
        position,
        {%- for name, action in (
            ('forced', 'forced'), ('blocker', 'blocks'), ('negator', 'negates'), ('shifter', 'shifts'), ('scaler', 'scales')
        ) %}
            min(case when action = '{{ action }}' then rule_key end) as {{ name }}_key,
        {%- endfor %}
        min(case when action = 'negates' and not is_spent then rule_key end) as unspent_key
    from matched
    group by review_key, position
),

-- A nearer "but" or "not only" ends a scope, and "didn't fix" is two reversals, which cancel.
chosen as (
    select
        review_key,
        position,
        case
            when forced_key is not null then forced_key
            when blocker_key < least(negator_key, shifter_key) or shifter_key < negator_key then scaler_key
            else coalesce(unspent_key, shifter_key, scaler_key)
        end as rule_key
    from firsts
)

select * from chosen
where rule_key is not null

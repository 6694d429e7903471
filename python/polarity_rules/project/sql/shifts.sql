-- Compiled by dbt: edit the model, then run `make sql`. Reads: coded_clues coded_rules stg_tokens
-- The words on which a rule fires, and which rule.
with tokens as (
    select * from stg_tokens
    where true
),
rules as (
    select * from coded_rules
),
clues as (
    select * from coded_clues
),
positions as (
    select
        tokens.review_key,
        tokens.terms,
        tokens.breaks,
        unnest(tokens.terms) as code, cast(generate_subscripts(tokens.terms, 1) as int) as position
    from tokens
    cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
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
        positions.terms[greatest(positions.position - anchors.anchor_distance, 0)] as term_code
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
        case
            when targets.breaks[greatest(targets.position + 0, 0)] > 0 then 0
            when targets.breaks[greatest(targets.position + -1, 0)] > 0 then 8
            when targets.breaks[greatest(targets.position + -2, 0)] > 0 then 24
        else 56
    end + case
            when targets.breaks[greatest(targets.position + 1, 0)] > 1 then 0
            when targets.breaks[greatest(targets.position + 2, 0)] > 1 then 4
            when targets.breaks[greatest(targets.position + 3, 0)] > 1 then 6
        else 7
    end as scope,
        coalesce(targets.terms[greatest(targets.position + -3, 0)], 0)
            as c1, coalesce(targets.terms[greatest(targets.position + -2, 0)], 0)
            as c2, coalesce(targets.terms[greatest(targets.position + -1, 0)], 0)
            as c3, coalesce(targets.terms[greatest(targets.position + 1, 0)], 0)
            as c4, coalesce(targets.terms[greatest(targets.position + 2, 0)], 0)
            as c5, coalesce(targets.terms[greatest(targets.position + 3, 0)], 0)
            as c6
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
        windows.c1 * (((rules.mask & windows.scope) >> 5) & 1) = rules.c1 and windows.c2 * (((rules.mask & windows.scope) >> 4) & 1) = rules.c2 and windows.c3 * (((rules.mask & windows.scope) >> 3) & 1) = rules.c3 and windows.c4 * (((rules.mask & windows.scope) >> 2) & 1) = rules.c4 and windows.c5 * (((rules.mask & windows.scope) >> 1) & 1) = rules.c5 and windows.c6 * (((rules.mask & windows.scope) >> 0) & 1) = rules.c6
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
            min(case when action = 'forced' then rule_key end) as forced_key,
            min(case when action = 'blocks' then rule_key end) as blocker_key,
            min(case when action = 'negates' then rule_key end) as negator_key,
            min(case when action = 'shifts' then rule_key end) as shifter_key,
            min(case when action = 'scales' then rule_key end) as scaler_key,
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

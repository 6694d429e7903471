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
-- Few tokens are a rule's rarest word, so the search starts from those.
targets as (
    select
        positions.review_key,
        positions.terms,
        positions.breaks,
        rules.rule_key,
        greatest(positions.position - rules.anchor_distance, 0) as position
    from positions
    inner join rules on positions.code = rules.anchor_code
),
matched as (
    select
        targets.review_key,
        targets.terms,
        targets.position,
        rules.*,
        clues.is_listed
    from targets
    inner join rules on targets.rule_key = rules.rule_key
    inner join clues on abs(targets.terms[targets.position]) = clues.term_code
    where
        (rules.polarity_bits & clues.polarity_bit) != 0
        and (rules.mask & (case
            when targets.breaks[targets.position + 0] > 0 then 0
            when targets.breaks[targets.position + -1] > 0 then 8
            when targets.breaks[targets.position + -2] > 0 then 24
        else 56
    end + case
            when targets.breaks[targets.position + 1] > 1 then 0
            when targets.breaks[targets.position + 2] > 1 then 4
            when targets.breaks[targets.position + 3] > 1 then 6
        else 7
    end)) = rules.mask
        and (
            bit_count(rules.mask) = 1
            or coalesce(targets.terms[greatest(targets.position - 3, 0)], 0) * ((rules.mask >> 5) & 1) = rules.c1 and coalesce(targets.terms[greatest(targets.position - 2, 0)], 0) * ((rules.mask >> 4) & 1) = rules.c2 and coalesce(targets.terms[greatest(targets.position - 1, 0)], 0) * ((rules.mask >> 3) & 1) = rules.c3 and coalesce(targets.terms[targets.position + 1], 0) * ((rules.mask >> 2) & 1) = rules.c4 and coalesce(targets.terms[targets.position + 2], 0) * ((rules.mask >> 1) & 1) = rules.c5 and coalesce(targets.terms[targets.position + 3], 0) * ((rules.mask >> 0) & 1) = rules.c6
        )
),
-- A negator spends itself on a lexicon word in its gap: "not bad at all" negates only "bad".
firsts as (
    select
        matched.review_key,
        matched.position,
            min(matched.forced_key) as forced_key,
            min(matched.blocker_key) as blocker_key,
            min(matched.negator_key) as negator_key,
            min(matched.shifter_key) as shifter_key,
            min(matched.scaler_key) as scaler_key,
        min(case
            when matched.is_negating and (matched.is_listed or not (near.is_listed or far.is_listed))
                then matched.negator_key
        end) as unspent_key
    from matched
    inner join clues as near
        on abs(matched.terms[matched.position - least(matched.gap, 1)]) = near.term_code
    inner join clues as far
        on abs(matched.terms[matched.position - matched.gap]) = far.term_code
    group by matched.review_key, matched.position
),
-- A nearer "but" or "not only" ends a scope, and "didn't fix" and "please fix" fix nothing.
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

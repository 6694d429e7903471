-- The words on which a rule fires, and which rule. Of several that match, the first of these wins:
--   1. a rule that is forced, or that affirms;
--   2. the nearest negator, or else the nearest shifter, unless their scope is cut;
--   3. the strongest rule that scales.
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
    {{ token_positions('tokens') }}
),

-- Few tokens are a rule's rarest word, so the search starts from those.
targets as (
    select
        positions.review_key,
        positions.terms,
        positions.breaks,
        rules.*,
        greatest(positions.position - rules.anchor_offset, 0) as position
    from positions
    inner join rules on positions.code = rules.anchor_code
),

matched as (
    select
        targets.*,
        clues.is_listed,
        -- The words in the rule's gap, or with no gap the word itself. If the joins below worked
        -- these out, DuckDB might copy a review's terms for each match.
        {{ element('targets.terms', 'targets.position - least(targets.gap, 1)') }} as near_code,
        {{ element('targets.terms', 'targets.position - targets.gap') }} as far_code
    from targets
    inner join clues on {{ element('targets.terms', 'targets.position') }} = clues.term_code
    where
        -- A rule with a polarity acts only on clues, and any other on every word.
        (
            targets.polarity is null
            or clues.polarity is not null and targets.polarity in ('both', clues.polarity)
        )
        and (targets.ending is null or right(clues.clue, length(targets.ending)) = targets.ending)
        and (
            targets.length = 1
            or {{ matches(['targets.terms', 'targets.position'], 'targets.mask', 'targets') }}
        )
        and {{ is_in_scope('targets.breaks', 'targets.position', 'targets') }}
),

-- A negator spends itself on a lexicon word in its gap: "not bad at all" negates only "bad".
candidates as (
    select
        matched.*,
        not matched.is_listed and (near.is_listed or far.is_listed) as is_spent
    from matched
    inner join clues as near on matched.near_code = near.term_code
    inner join clues as far on matched.far_code = far.term_code
),

best as (
    select
        review_key,
        position,
        min_by(rule_key, case when role = 'override' then strength_rank end) as override_key,
        min_by(rule_key, case when role = 'negator' and not is_spent then nearness_rank end) as negator_key,
        min_by(rule_key, case when role = 'shifter' then nearness_rank end) as shifter_key,
        min_by(rule_key, case when role = 'scaler' then strength_rank end) as scaler_key,
        min_by(role, case when role not in ('override', 'scaler') then nearness_rank end) as nearest_role,
        bool_or(role in ('negator', 'request')) as is_denied
    from candidates
    group by review_key, position
),

chosen as (
    select
        review_key,
        position,
        case
            when override_key is not null then override_key
            -- A nearer "but" or "not only" cuts a scope.
            when nearest_role = 'blocker' then scaler_key
            -- "Didn't fix" and "please fix" fix nothing.
            when nearest_role = 'shifter' and is_denied then scaler_key
            else coalesce(negator_key, shifter_key, scaler_key)
        end as rule_key
    from best
)

select * from chosen
where rule_key is not null
{{ in_order() }}

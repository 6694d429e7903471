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
        clues.is_listed
    from targets
    inner join clues on {{ element('targets.terms', 'targets.position') }} = clues.term_code
    where
        -- A rule with a polarity acts only on clues, and any other on every word.
        (targets.polarity is null or targets.polarity in ('both', clues.polarity) and clues.polarity is not null)
        and (targets.ending is null or right(clues.clue, length(targets.ending)) = targets.ending)
        and (
            targets.length = 1
            or {{ matches(['targets.terms', 'targets.position'], 'targets.mask', 'targets') }}
        )
        and (targets.mask & ({{ scope_mask('targets.breaks', 'targets.position') }})) = targets.mask
),

-- A negator spends itself on a lexicon word in its gap: "not bad at all" negates only "bad".
candidates as (
    select
        matched.review_key,
        matched.position,
        matched.rule_key,
        matched.role,
        matched.distance,
        matched.length,
        matched.multiplier,
        matched.is_before and not matched.is_listed
        and (matched.distance > 1 and near.is_listed or matched.distance > 2 and far.is_listed) as is_spent
    from matched
    left join clues as near on {{ window_slot('matched.terms', 'matched.position', 3) }} = near.term_code
    left join clues as far on {{ window_slot('matched.terms', 'matched.position', 2) }} = far.term_code
),

scopes as (
    select
        review_key,
        position,
        min_by(role, (distance, -length, rule_key)) as nearest_role,
        bool_or(role in ('negator', 'request')) as is_denied
    from candidates
    where role in ('negator', 'shifter', 'blocker', 'request')
    group by review_key, position
)

select
    candidates.review_key,
    candidates.position,
    candidates.rule_key
from candidates
left join scopes on candidates.review_key = scopes.review_key and candidates.position = scopes.position
where
    case
        when candidates.role in ('override', 'scaler') then true
        -- A nearer "but" or "not only" cuts a scope.
        when scopes.nearest_role = 'blocker' then false
        -- "Didn't fix" and "please fix" fix nothing.
        when scopes.nearest_role = 'shifter' and scopes.is_denied then false
        when candidates.role = 'negator' then not candidates.is_spent
        else candidates.role = 'shifter'
    end
qualify row_number() over (
    partition by candidates.review_key, candidates.position
    order by
        case candidates.role when 'override' then 1 when 'negator' then 2 when 'shifter' then 3 else 4 end asc,
        case when candidates.role in ('negator', 'shifter') then candidates.distance else 0 end asc,
        abs(candidates.multiplier - 1) desc,
        candidates.length desc,
        candidates.rule_key asc
) = 1

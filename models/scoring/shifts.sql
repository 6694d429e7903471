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
    inner join clues on {{ dense(element('targets.terms', 'targets.position')) }} = clues.term_code
    where
        (rules.polarity_bits & clues.polarity_bit) != 0
        and (rules.mask & ({{ scope_mask('targets.breaks', 'targets.position') }})) = rules.mask
        and (
            bit_count(rules.mask) = 1
            or {{ matches(['targets.terms', 'targets.position'], 'rules.mask', 'rules') }}
        )
),

-- A negator spends itself on a lexicon word in its gap: "not bad at all" negates only "bad".
firsts as (
    select
        matched.review_key,
        matched.position,
        {%- for name in ('forced', 'blocker', 'negator', 'shifter', 'scaler') %}
            min(matched.{{ name }}_key) as {{ name }}_key,
        {%- endfor %}
        min(case
            when matched.is_negating and (matched.is_listed or not (near.is_listed or far.is_listed))
                then matched.negator_key
        end) as unspent_key
    from matched
    inner join clues as near
        on {{ dense(element('matched.terms', 'matched.position - least(matched.gap, 1)')) }} = near.term_code
    inner join clues as far
        on {{ dense(element('matched.terms', 'matched.position - matched.gap')) }} = far.term_code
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

with patterns as (
    select
        *,
        concat_ws(' ', n1, n2, n3) as left_words
    from {{ ref('polarity_rules', 'distinct_patterns') }}
),

-- `to be _ *` and `to be a *` are `used to be *` with its first word pushed out of the window.
cut_off as (
    select
        candidate_key,
        prior_polarity,
        concat_ws(' ', n1, n2) as left_words
    from patterns
    qualify
        bool_and(not is_negator and ((mask & 15) = 0 or (mask = 56 and is_filler)))
            over (partition by rule_id)
),

wholes as (
    select
        cut_off.candidate_key,
        whole.rule_id
    from cut_off
    inner join patterns as whole
        on
            cut_off.prior_polarity = whole.prior_polarity
            and (whole.mask & 15) = 8
            and whole.left_words like concat('% ', cut_off.left_words)
    qualify row_number() over (
        partition by cut_off.candidate_key order by whole.flips desc, whole.rule_id asc
    ) = 1
),

grouped as (
    select
        patterns.*,
        coalesce(wholes.rule_id, patterns.rule_id) as whole_rule_id
    from patterns
    left join wholes on patterns.candidate_key = wholes.candidate_key
)

select
    whole_rule_id as rule_id,
    prior_polarity,
    n1, n2, n3, n4, n5, n6,
    pattern,
    mask,
    support,
    flips,
    expected_flips,
    flipped_words,
    z,
    effect,
    -- A rule is shown in its whole form that stands nearest to the clue.
    row_number() over (
        partition by whole_rule_id
        order by whole_rule_id = rule_id desc, length(pattern) asc, pattern asc
    ) = 1 as is_shown
from grouped

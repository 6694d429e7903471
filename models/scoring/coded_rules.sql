-- The model's rules, with codes for their words, numbered in the order in which they win a word:
-- one that is forced or affirms, then the nearest and longest negator or blocker, then the strongest
-- of the others. Key 0 is no rule, as in coded_phrases.
with entries as (
    select
        entry as pattern,
        polarity,
        note as action,
        weight as multiplier,
        support
    from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'rule'
    union all
    select null as pattern, null as polarity, 'none' as action, 1 as multiplier, null as support
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

parsed as (
    select
        *,
        {{ parsed_slots('pattern') }}
    from entries
),

measured as (
    select
        *,
        {{ slot_mask() }} as mask,
        case when coalesce(n3, n4) is not null then 1 when coalesce(n2, n5) is not null then 2 else 3 end
            as distance,
        case
            when action = 'none' then 0
            when action in ('forced', 'affirms') then 1
            when action = 'scales' then 3
            else 2
        end as tier,
        {%- for polarity in ('positive', 'negative') %}
            case
                when
                    bool_or(
                        coalesce(polarity, 'both') in ('both', '{{ polarity }}')
                        and (action = 'forced' or support is not null and multiplier < 1)
                    ) over (partition by {{ rule_words() }})
                    then {{ rule_id("'" ~ polarity ~ "'") }}
            end as {{ polarity }}_rule_id,
        {%- endfor %}
        case polarity when 'positive' then 1 when 'negative' then 2 when 'both' then 3 else 7 end
            as polarity_bits
    from parsed
),

coded as (
    select
        measured.*,
        {%- for slot in range(1, 7) %}
            case when measured.n{{ slot }} is null then 0 else slot_{{ slot }}.term_code end as c{{ slot }},
        {%- endfor %}
        cast(row_number() over (
            order by
                measured.tier,
                case when measured.tier = 2 then measured.distance else -abs(measured.multiplier - 1) end,
                -bit_count(measured.mask),
                measured.action,
                coalesce(measured.polarity, ''),
                measured.pattern
        ) - 1 as int) as rule_key
    from measured
    {{ join_slots('measured.n', 'terms', 'term') }}
),

-- Codes are given as words are met, so the highest is likely to be the rarest, and quickest to search for.
anchored as (
    select
        *,
        case greatest(c1, c2, c3, c4, c5, c6)
            {%- for slot in range(6, 0, -1) %}
                when c{{ slot }} then {{ slot - (4 if slot <= 3 else 3) }}
            {%- endfor %}
        end as anchor_distance
    from coded
)

select
    rule_key,
    pattern,
    positive_rule_id,
    negative_rule_id,
    mask,
    c1, c2, c3, c4, c5, c6,
    polarity_bits,
    -- A word that no text has leaves its slot null, and the rule is then never looked for.
    case when (c1 | c2 | c3 | c4 | c5 | c6) > 0 then greatest(c1, c2, c3, c4, c5, c6) end as anchor_code,
    anchor_distance,
    case when mask > 7 then distance - 1 else 0 end as gap,
    action = 'negates' as is_negating,
    action = 'scales' as is_scaling,
    -- A negated word has a weight of its own.
    case when action = 'negates' then 1 else multiplier end as multiplier,
    case when tier = 1 then rule_key end as forced_key,
    case when action = 'blocks' then rule_key end as blocker_key,
    case when action in ('negates', 'suspends') and polarity is null then rule_key end as negator_key,
    case when action = 'negates' and polarity is not null then rule_key end as shifter_key,
    case when action = 'scales' then rule_key end as scaler_key
from anchored

-- The model's rules, with codes for their words.
with entries as (
    select
        entry as pattern,
        polarity,
        note as action,
        weight as multiplier,
        support,
        -- How the word must end, as in `couldn't be *er`.
        nullif(regexp_extract(entry, '[*]([^ ]*)', 1), '') as ending,
        {{ parsed_slots('entry') }}
    from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'rule'
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

coded as (
    select
        entries.*,
        {{ slot_mask() }} as mask,
        abs(entries.multiplier - 1) as strength,
        case
            when coalesce(entries.n3, entries.n4) is not null then 1
            when coalesce(entries.n2, entries.n5) is not null then 2
            else 3
        end as distance,
        {%- for polarity in ('positive', 'negative') %}
            -- Only a rule that was learned or forced has a row in shifter_rules.
            case
                when
                    bool_or(
                        coalesce(entries.polarity, 'both') in ('both', '{{ polarity }}')
                        and (
                            entries.action = 'forced'
                            or entries.support is not null and entries.multiplier < 1
                        )
                    ) over (partition by {{ rule_words() }})
                    then {{ rule_id("'" ~ polarity ~ "'") }}
            end as {{ polarity }}_rule_id,
        {%- endfor %}
        {%- for slot in range(1, 7) %}
            case when entries.n{{ slot }} is null then 0 else slot_{{ slot }}.term_code end as c{{ slot }},
        {%- endfor %}
        cast(row_number() over (
            order by entries.action, coalesce(entries.polarity, ''), entries.pattern
        ) as int) as rule_key
    from entries
    {{ join_slots('entries.n', 'terms', 'term') }}
)

select
    rule_key,
    regexp_replace(pattern, '[*][^ ]+', '*') as pattern,
    action,
    polarity,
    ending,
    case
        when action in ('forced', 'affirms') then 'override'
        when action = 'scales' then 'scaler'
        when action = 'blocks' then 'blocker'
        when action = 'suspends' then 'request'
        when polarity is null then 'negator'
        else 'shifter'
    end as role,
    -- A negated word has a weight of its own.
    case when action = 'negates' then 1 else multiplier end as multiplier,
    positive_rule_id,
    negative_rule_id,
    mask,
    c1, c2, c3, c4, c5, c6,
    cast(bit_count(mask) as int) as length,
    case when c1 > 0 then 3 when c2 > 0 then 2 when c3 > 0 then 1 else 0 end as reach_before,
    case when c6 > 0 then 3 when c5 > 0 then 2 when c4 > 0 then 1 else 0 end as reach_after,
    case when c1 + c2 + c3 > 0 then distance - 1 else 0 end as gap,
    cast(row_number() over (order by distance asc, bit_count(mask) desc, rule_key asc) as int)
        as nearness_rank,
    cast(row_number() over (order by strength desc, bit_count(mask) desc, rule_key asc) as int)
        as strength_rank,
    -- Codes are given as words are met, so the highest is likely the rarest, and quickest to search for.
    greatest(c1, c2, c3, c4, c5, c6) as anchor_code,
    case greatest(c1, c2, c3, c4, c5, c6)
        when c6 then 3 when c5 then 2 when c4 then 1 when c3 then -1 when c2 then -2 else -3
    end as anchor_offset
from coded
-- A rule with a word that no text has cannot fire.
where
    c1 is not null and c2 is not null and c3 is not null
    and c4 is not null and c5 is not null and c6 is not null

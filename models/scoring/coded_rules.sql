-- The model's rules, with codes for their words, numbered in the order in which they win a word:
-- a forced rule, then the nearest and longest negator or blocker, then the strongest of the others.
with entries as (
    select
        entry as pattern,
        polarity,
        note as action,
        weight as multiplier,
        support,
        {{ parsed_slots('entry') }}
    from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'rule'
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

measured as (
    select
        *,
        {{ slot_mask() }} as mask,
        case when coalesce(n3, n4) is not null then 1 when coalesce(n2, n5) is not null then 2 else 3 end
            as distance,
        case action when 'forced' then 1 when 'scales' then 3 else 2 end as tier,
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
        -- The longest word is likely to be the rarest, and so the quickest to search for.
        case greatest(length(n1), length(n2), length(n3), length(n4), length(n5), length(n6))
            {%- for slot in range(6, 0, -1) %}
                when length(n{{ slot }}) then {{ slot }}
            {%- endfor %}
        end as anchor_slot
    from entries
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
        ) as int) as rule_key
    from measured
    {{ join_slots('measured.n', 'terms', 'term') }}
)

select
    *,
    {{ in_slot('c', 'anchor_slot') }} as anchor_code,
    anchor_slot - case when anchor_slot <= 3 then 4 else 3 end as anchor_distance
from coded

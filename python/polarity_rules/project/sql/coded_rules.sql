-- Compiled by dbt: edit the model, then run `make sql`. Reads: rule_entries terms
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
    from rule_entries
    where kind = 'rule'
    union all
    select null as pattern, null as polarity, 'none' as action, 1 as multiplier, null as support
),
terms as (
    select * from terms
),
parsed as (
    select
        *,
        nullif(nullif(split_part(
            trim(split_part(pattern, '*', 1)),
            ' ',
            -3
        ), ''), '_') as n1, nullif(nullif(split_part(
            trim(split_part(pattern, '*', 1)),
            ' ',
            -2
        ), ''), '_') as n2, nullif(nullif(split_part(
            trim(split_part(pattern, '*', 1)),
            ' ',
            -1
        ), ''), '_') as n3, nullif(nullif(split_part(
            trim(split_part(pattern, '*', 2)),
            ' ',
            1
        ), ''), '_') as n4, nullif(nullif(split_part(
            trim(split_part(pattern, '*', 2)),
            ' ',
            2
        ), ''), '_') as n5, nullif(nullif(split_part(
            trim(split_part(pattern, '*', 2)),
            ' ',
            3
        ), ''), '_') as n6
    from entries
),
measured as (
    select
        *,
        case when n1 is null then 0 else 32 end + case when n2 is null then 0 else 16 end + case when n3 is null then 0 else 8 end + case when n4 is null then 0 else 4 end + case when n5 is null then 0 else 2 end + case when n6 is null then 0 else 1 end as mask,
        case when coalesce(n3, n4) is not null then 1 when coalesce(n2, n5) is not null then 2 else 3 end
            as distance,
        case
            when action = 'none' then 0
            when action in ('forced', 'affirms') then 1
            when action = 'scales' then 3
            else 2
        end as tier,
            case
                when
                    bool_or(
                        coalesce(polarity, 'both') in ('both', 'positive')
                        and (action = 'forced' or support is not null and multiplier < 1)
                    ) over (partition by concat_ws(' ', n1, n2, n3, '*', n4, n5, n6))
                    then left(md5(concat_ws(' ', 'positive', concat_ws(' ', n1, n2, n3, '*', n4, n5, n6))), 12)
            end as positive_rule_id,
            case
                when
                    bool_or(
                        coalesce(polarity, 'both') in ('both', 'negative')
                        and (action = 'forced' or support is not null and multiplier < 1)
                    ) over (partition by concat_ws(' ', n1, n2, n3, '*', n4, n5, n6))
                    then left(md5(concat_ws(' ', 'negative', concat_ws(' ', n1, n2, n3, '*', n4, n5, n6))), 12)
            end as negative_rule_id,
        case polarity when 'positive' then 1 when 'negative' then 2 when 'both' then 3 else 7 end
            as polarity_bits
    from parsed
),
coded as (
    select
        measured.*,
            case when measured.n1 is null then 0 else slot_1.term_code end as c1,
            case when measured.n2 is null then 0 else slot_2.term_code end as c2,
            case when measured.n3 is null then 0 else slot_3.term_code end as c3,
            case when measured.n4 is null then 0 else slot_4.term_code end as c4,
            case when measured.n5 is null then 0 else slot_5.term_code end as c5,
            case when measured.n6 is null then 0 else slot_6.term_code end as c6,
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
        left join terms as slot_1 on measured.n1 = slot_1.term
        left join terms as slot_2 on measured.n2 = slot_2.term
        left join terms as slot_3 on measured.n3 = slot_3.term
        left join terms as slot_4 on measured.n4 = slot_4.term
        left join terms as slot_5 on measured.n5 = slot_5.term
        left join terms as slot_6 on measured.n6 = slot_6.term
),
-- Codes are given as words are met, so the highest is likely to be the rarest, and quickest to search for.
anchored as (
    select
        *,
        case greatest(c1, c2, c3, c4, c5, c6)
                when c6 then 3
                when c5 then 2
                when c4 then 1
                when c3 then -1
                when c2 then -2
                when c1 then -3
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

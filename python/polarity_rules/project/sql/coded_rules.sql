-- Compiled by dbt: edit the model, then run `make sql`. Reads: rule_entries terms
-- The model's rules, with codes for their words, numbered in the order in which they win a word:
-- a forced rule, then the nearest and longest negator or blocker, then the strongest of the others.
with entries as (
    select
        entry as pattern,
        polarity,
        note as action,
        weight as multiplier,
        support,
        nullif(nullif(split_part(
            trim(split_part(entry, '*', 1)),
            ' ',
            -3
        ), ''), '_') as n1, nullif(nullif(split_part(
            trim(split_part(entry, '*', 1)),
            ' ',
            -2
        ), ''), '_') as n2, nullif(nullif(split_part(
            trim(split_part(entry, '*', 1)),
            ' ',
            -1
        ), ''), '_') as n3, nullif(nullif(split_part(
            trim(split_part(entry, '*', 2)),
            ' ',
            1
        ), ''), '_') as n4, nullif(nullif(split_part(
            trim(split_part(entry, '*', 2)),
            ' ',
            2
        ), ''), '_') as n5, nullif(nullif(split_part(
            trim(split_part(entry, '*', 2)),
            ' ',
            3
        ), ''), '_') as n6
    from rule_entries
    where kind = 'rule'
),
terms as (
    select * from terms
),
measured as (
    select
        *,
        case when n1 is null then 0 else 32 end + case when n2 is null then 0 else 16 end + case when n3 is null then 0 else 8 end + case when n4 is null then 0 else 4 end + case when n5 is null then 0 else 2 end + case when n6 is null then 0 else 1 end as mask,
        case when coalesce(n3, n4) is not null then 1 when coalesce(n2, n5) is not null then 2 else 3 end
            as distance,
        case action when 'forced' then 1 when 'scales' then 3 else 2 end as tier,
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
        -- The longest word is likely to be the rarest, and so the quickest to search for.
        case greatest(length(n1), length(n2), length(n3), length(n4), length(n5), length(n6))
                when length(n6) then 6
                when length(n5) then 5
                when length(n4) then 4
                when length(n3) then 3
                when length(n2) then 2
                when length(n1) then 1
        end as anchor_slot
    from entries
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
        ) as int) as rule_key
    from measured
        left join terms as slot_1 on measured.n1 = slot_1.term
        left join terms as slot_2 on measured.n2 = slot_2.term
        left join terms as slot_3 on measured.n3 = slot_3.term
        left join terms as slot_4 on measured.n4 = slot_4.term
        left join terms as slot_5 on measured.n5 = slot_5.term
        left join terms as slot_6 on measured.n6 = slot_6.term
)
select
    *,
    case anchor_slot when 1 then c1 when 2 then c2 when 3 then c3 when 4 then c4 when 5 then c5 when 6 then c6 end as anchor_code,
    anchor_slot - case when anchor_slot <= 3 then 4 else 3 end as anchor_distance
from coded

-- Compiled by dbt: edit the model, then run `make sql`. Reads: calibration kept_weights pinned_model settings stem_weights stg_overrides
-- The part of the model that says what each feature adds, with the settings that scoring needs.
with weights as (
    select * from kept_weights
),
stems as (
    select * from stem_weights
),
forced as (
    select * from stg_overrides
    where kind = 'phrase' and action = 'force'
),
settings as (
    select * from settings
    where name in ('language', 'languages')
),
calibration as (
    select * from calibration
),
-- A forced phrase outweighs its own words, plain or negated, by a clear word's weight.
forced_phrases as (
    select
        forced.entry,
        case when forced.polarity = 'positive' then 1 else -1 end as sign,
        3.5 / 2 + coalesce(sum(
            case
                when (weights.fitted_weight > 0) != (forced.polarity = 'positive')
                    then abs(weights.fitted_weight)
            end
        ), 0) as size
    from forced
    cross join (values (1), (2)) as parts (n)
    left join weights on split_part(forced.entry, ' ', parts.n) = weights.entry
    group by forced.entry, forced.polarity
),
learned as (
    select
        kind,
        entry,
        null as polarity,
        fitted_weight as weight,
        case when kind = 'word' and word_class in ('lexicon', 'forced', 'untagged') then 'opinion' end
            as note,
        support
    from weights
    union all
    select
        'phrase' as kind, entry, null as polarity, round(cast(sign * size as double), 4) as weight, null as note,
        null as support
    from forced_phrases
    union all
    select kind, entry, null as polarity, weight, null as note, support from stems
    union all
    select 'setting' as kind, name as entry, null as polarity, null as weight, value as note, null as support
    from settings
        union all
        select
            'setting' as kind, 'calibration' as entry, null as polarity, slope as weight, null as note,
            null as support
        from calibration
        union all
        select
            'setting' as kind, 'unknown_score' as entry, null as polarity, unknown_score as weight, null as note,
            null as support
        from calibration
        union all
        select
            'setting' as kind, 'opinion_weight' as entry, null as polarity, 0.8 as weight, null as note,
            null as support
        from calibration
        union all
        select
            'setting' as kind, 'topic_opinion_weight' as entry, null as polarity, 3 * 0.8 as weight, null as note,
            null as support
        from calibration
        union all
        select
            'setting' as kind, 'clause_dilution' as entry, null as polarity, 0.2 as weight, null as note,
            null as support
        from calibration
)
select kind, entry, polarity, weight, note, support from pinned_model
    where kind in ('word', 'negated', 'phrase', 'negated_phrase', 'stem', 'setting')
    union all
    select
        kind,
        entry,
        cast(polarity as string) as polarity,
        cast(weight as double) as weight,
        cast(note as string) as note,
        cast(support as bigint) as support
    from learned
    where (select count(*) from pinned_model) = 0

-- A change's importance is its size times the root of how often the entry was seen. A weight moves
-- much when it moves by 0.8, which an opinion word needs, and by half of itself. A multiplier does
-- when it moves by 0.3, which a rule needs.
with both_models as (
    select *, false as is_new from old_entries
    union all
    select *, true as is_new from new_entries
),

paired as (
    select
        kind,
        entry,
        if(kind = 'rule', 1, 0) as inert,
        bool_or(not is_new) as was_there,
        bool_or(is_new) as is_there,
        min(weight) filter (not is_new) as old_weight,
        min(weight) filter (is_new) as new_weight,
        min(concat_ws(' ', note, polarity)) filter (not is_new) as old_note,
        min(concat_ws(' ', note, polarity)) filter (is_new) as new_note,
        coalesce(max(support), 1) as support
    from both_models
    where
        kind in ('rule', 'word', 'stem', 'negated', 'phrase', 'negated_phrase', 'aspect')
        or kind in ('theme', 'theme_merge')
        or entry = 'language' and kind = 'setting'
    group by kind, entry
),

measured as (
    select
        *,
        abs(coalesce(new_weight, inert) - coalesce(old_weight, inert)) as size,
        kind in ('word', 'stem', 'negated', 'phrase', 'negated_phrase') as is_feature
    from paired
),

judged as (
    select
        *,
        case
            when is_feature and size < 0.8 then null
            when not was_there then 'added'
            when not is_there then 'dropped'
            when (old_weight - inert) * (new_weight - inert) < 0 then 'reversed'
            when is_feature and size >= abs(old_weight) / 2 or kind = 'rule' and size >= 0.3 then 'moved'
            when not is_feature and old_note != new_note then 'changed'
        end as change
    from measured
)

select
    kind,
    entry,
    change,
    old_weight,
    new_weight,
    if(is_feature, null, old_note) as old_note,
    if(is_feature, null, new_note) as new_note,
    support
from judged
where change is not null
order by
    list_position(
        [
            'setting', 'theme', 'theme_merge', 'rule', 'word', 'stem', 'negated', 'phrase', 'negated_phrase',
            'aspect'
        ],
        kind
    ) asc,
    if(kind = 'aspect' or kind like 'theme%', 1, size) * sqrt(support) desc,
    entry asc

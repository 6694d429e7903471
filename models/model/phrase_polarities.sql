-- The model's phrases.
select
    entry as phrase,
    coalesce(max(case when kind = 'phrase' then weight end), 0) as weight,
    cast(sum(support) as bigint) as support,
    coalesce(max(case when kind = 'negated_phrase' then weight end), 0) as negated_weight
from {{ ref('polarity_rules', 'weight_entries') }}
where kind in ('phrase', 'negated_phrase')
group by entry

-- The model's phrases.
select
    entry as phrase,
    weight,
    support
from {{ ref('polarity_rules', 'weight_entries') }}
where kind = 'phrase'

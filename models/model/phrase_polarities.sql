-- The model's phrases.
select
    entry as phrase,
    weight,
    support,
    note is not null as is_opinion
from {{ ref('polarity_rules', 'weight_entries') }}
where kind = 'phrase'

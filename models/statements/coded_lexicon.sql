-- The value of each term that the model's lexicon lists.
select
    terms.term_code,
    entries.weight as value
from {{ ref('polarity_rules', 'rule_entries') }} as entries
inner join {{ ref('polarity_rules', 'terms') }} as terms on entries.entry = terms.term
where entries.kind = 'lexicon' and terms.term_code is not null

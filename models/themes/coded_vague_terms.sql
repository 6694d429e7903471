-- The terms that name nothing, such as "terrible", "the" or, in an app's reviews, "app".
select terms.term_code
from {{ ref('polarity_rules', 'theme_entries') }} as entries
inner join {{ ref('polarity_rules', 'terms') }} as terms on entries.entry = terms.stem
where entries.kind = 'theme_vague' and terms.term_code is not null

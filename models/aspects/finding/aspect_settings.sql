-- What a mention's polarity is worked out with, as one row. aspect_entries says what each is.
select
    max(weight) filter (where entry = 'word_decay') as word_decay,
    max(weight) filter (where entry = 'clause_decay') as clause_decay,
    max(weight) filter (where entry = 'contrast_decay') as contrast_decay,
    max(weight) filter (where entry = 'thing_share') as thing_share,
    max(weight) filter (where entry = 'phrase_share') as phrase_share,
    max(weight) filter (where entry = 'lexicon_weight') as lexicon_weight,
    max(weight) filter (where entry = 'negative_factor') as negative_factor,
    max(weight) filter (where entry = 'least_weight') as least_weight,
    max(weight) filter (where entry = 'neutral_band') as neutral_band
from {{ ref('polarity_rules', 'aspect_entries') }}
where kind = 'aspect_setting'

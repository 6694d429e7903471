-- What a mention's polarity is worked out with, as one row. aspect_entries says what each is.
select
    {%- for name in (
        'word_decay', 'clause_decay', 'contrast_decay', 'thing_share', 'phrase_share', 'lexicon_weight',
        'negative_factor', 'least_weight', 'neutral_band',
    ) %}
        max(weight) filter (where entry = '{{ name }}') as {{ name }}
        {{- ',' if not loop.last }}
    {%- endfor %}
from {{ ref('polarity_rules', 'aspect_entries') }}
where kind = 'aspect_setting'

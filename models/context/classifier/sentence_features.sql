-- Each sentence's features in the second paper's section V.
{%- set tags = [
    'noun', 'verb', 'adjective', 'adverb', 'pronoun', 'determiner', 'preposition', 'conjunction',
    'particle', 'number',
] %}

with words as (
    select
        *,
        count(*) over (partition by sentence_key, term) as occurrences
    from {{ ref('polarity_rules', 'sentence_words') }}
    where level = 'sentence'
),

rarities as (
    select * from {{ ref('polarity_rules', 'term_rarities') }}
),

-- A term that no training sentence has is as rare as the rarest that one has.
unseen as (
    select coalesce(max(isf), 0) as isf from rarities
)

select
    words.sentence_key,
    count(*) as word_count,
    {%- for tag in tags %}
        count(case when words.part_of_speech = '{{ tag }}' then 1 end) as {{ tag }}s,
    {%- endfor %}
    {%- for polarity in ('positive', 'negative') %}
        {%- for tag in ('noun', 'verb') %}
            count(case
                when words.prior_polarity = '{{ polarity }}' and words.part_of_speech = '{{ tag }}' then 1
            end) as {{ polarity }}_{{ tag }}s,
        {%- endfor %}
    {%- endfor %}
    {{ rounded("avg(case words.prior_polarity when 'positive' then 1 when 'negative' then -1 else 0 end)") }}
        as average_polarity,
    {{ rounded(
        'cast(sum(' ~ exact('words.occurrences * coalesce(rarities.isf, unseen.isf)') ~ ') as double)'
        ~ ' / count(*) / count(*)'
    ) }} as average_tf_isf
from words
left join rarities on words.term = rarities.term
cross join unseen
group by words.sentence_key

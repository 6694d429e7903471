-- How often each phrase that could name an aspect is used, and how it is most often typed.
{%- set key = 'term_1, term_2, term_3, term_4' %}
with uses as (
    select * from {{ ref('polarity_rules', 'aspect_uses') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'aspect_terms') }}
),

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

counts as (
    select
        {{ key }},
        count(*) as uses,
        count(*) filter (where is_low) as low_uses,
        count(*) filter (where is_subject) as subject_uses,
        count(distinct review_key) as texts
    from uses
    group by all
    having count(distinct review_key) >= {{ min_texts() }}
),

spellings as (
    select {{ key }}, word_1, word_2, word_3, word_4, count(*) as uses
    from uses
    group by all
),

spelt as (
    select
        counts.*,
        concat_ws(' ', term_1.term, term_2.term, term_3.term, term_4.term) as entry,
        concat_ws(' ', word_1.word, word_2.word, word_3.word, word_4.word) as wording,
        concat_ws('', term_1.shape, term_2.shape, term_3.shape, term_4.shape) as shape,
        spellings.uses as wording_uses
    from counts
    inner join spellings on {{ same_phrase('counts', 'spellings') }}
    {%- for n in range(1, 5) %}
        left join terms as term_{{ n }} on counts.term_{{ n }} = term_{{ n }}.term_code
        left join vocabulary as word_{{ n }} on spellings.word_{{ n }} = word_{{ n }}.code
    {%- endfor %}
),

phrases as (
    select * from spelt
    qualify row_number() over (partition by entry order by wording_uses desc, wording asc) = 1
),

usual as (
    select sum(low_uses) / sum(uses) as low_share from counts
)

select
    cast(row_number() over (order by phrases.uses desc, phrases.entry asc) as int) as phrase_rank,
    phrases.entry,
    phrases.wording,
    phrases.shape,
    {%- for n in range(1, 5) %}
        phrases.term_{{ n }},
    {%- endfor %}
    phrases.uses,
    -- Above 0, a phrase is a complaint: it is a third of the way from the usual share of low
    -- ratings to having no others.
    {{ exact('phrases.low_uses - phrases.uses * (1 + 2 * usual.low_share) / 3') }} as excess_low_uses,
    phrases.subject_uses,
    phrases.texts
from phrases
cross join usual

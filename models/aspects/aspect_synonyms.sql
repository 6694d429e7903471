-- Things that are used alike, each with the commoner one that it merges into. Likeness is the
-- cosine of their neighbours, each weighted sqrt(p) ln(p / its mean over things).
{%- set compared_things, least_uses = 600, 20 %}
{#- The likeness that is asked of a misspelling or short form, of initials, and of another word. #}
{%- set spelling_likeness, initials_likeness = 0.35, 0.5 %}
{%- set word_likeness = '0.55 + 1.7 / sqrt(things.uses)' %}
{#- Of the last, one neighbour may give only this share: "sim card" and "sd card" have no other. #}
{%- set neighbour_share = 0.5 %}
{#- Words that are listed together this often are two things: "lunch and dinner". #}
{%- set listed_share = 0.005 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

contexts as (
    select * from {{ ref('polarity_rules', 'aspect_contexts') }}
),

members as (
    select forms.form_rank, phrases.*
    from {{ ref('polarity_rules', 'aspect_forms') }} as forms
    inner join phrases on forms.phrase_rank = phrases.phrase_rank
    where forms.stands_alone
),

things as (
    select
        form_rank,
        min_by(entry, phrase_rank) as entry,
        min_by(shape, phrase_rank) as shape,
        sum(uses) as uses
    from members
    group by all
    having sum(uses) >= {{ least_uses }}
    order by form_rank
    limit {{ compared_things }}
),

shares as (
    select things.form_rank, contexts.is_before, contexts.term_code, sum(contexts.uses) / things.uses as share
    from contexts
    inner join members on contexts.phrase_rank = members.phrase_rank
    inner join things on members.form_rank = things.form_rank
    group by things.form_rank, things.uses, contexts.is_before, contexts.term_code
    having sum(contexts.uses) > 1
),

weights as (
    select
        *,
        sqrt(share) * ln(
            share * (select count(*) from things) / sum(share) over (partition by is_before, term_code)
        ) as weight
    from shares
),

vectors as (
    select
        form_rank,
        is_before,
        term_code,
        weight / sqrt(sum(weight * weight) over (partition by form_rank)) as weight
    from weights
    where weight > 0
),

pairs as (
    select
        rarer.form_rank,
        commoner.form_rank as synonym_rank,
        {{ rounded('sum(rarer.weight * commoner.weight)') }} as likeness,
        max(rarer.weight * commoner.weight) as greatest_part
    from vectors as rarer
    inner join vectors as commoner
        on rarer.is_before = commoner.is_before and rarer.term_code = commoner.term_code
    where rarer.form_rank > commoner.form_rank
    group by all
),

alike as (
    select * from pairs
    where likeness >= {{ spelling_likeness }}
),

listed as (
    select
        greatest(one.form_rank, another.form_rank) as form_rank,
        least(one.form_rank, another.form_rank) as synonym_rank,
        sum(phrases.uses) as uses
    from phrases
    inner join members as one on phrases.term_1 = one.term_1 and one.shape = 'w'
    inner join members as another on phrases.term_3 = another.term_1 and another.shape = 'w'
    where phrases.shape = 'wcw'
    group by all
),

known as (
    select count(*) as listed_pairs from listed
),

-- They start alike, and one starts the other, or one letter in four differs, or one is the other's
-- consonants: "msg".
spelt_alike as (
    select distinct alike.form_rank, alike.synonym_rank
    from alike
    inner join members as rarer on alike.form_rank = rarer.form_rank
    inner join members as commoner on alike.synonym_rank = commoner.form_rank
    where
        left(rarer.entry, 1) = left(commoner.entry, 1)
        and (
            instr(rarer.entry, commoner.entry) = 1 or instr(commoner.entry, rarer.entry) = 1
            or 4 * levenshtein(rarer.entry, commoner.entry) <= length(rarer.entry)
            or alike.likeness >= {{ initials_likeness }}
            and regexp_extract(rarer.entry, '^[a-z][b-df-hj-np-tv-z]{1,2}$', 0) != ''
            and commoner.entry like concat('_%', substr(rarer.entry, 2, 1), '%', substr(rarer.entry, 3), '%')
        )
)

select alike.form_rank, alike.synonym_rank, alike.likeness
from alike
inner join things on alike.form_rank = things.form_rank
inner join things as synonyms on alike.synonym_rank = synonyms.form_rank
left join listed on alike.form_rank = listed.form_rank and alike.synonym_rank = listed.synonym_rank
left join spelt_alike
    on alike.form_rank = spelt_alike.form_rank and alike.synonym_rank = spelt_alike.synonym_rank
cross join known
where
    coalesce(listed.uses, 0) < {{ listed_share }} * things.uses
    and (
        (spelt_alike.form_rank is not null and things.shape = 'w' and synonyms.shape = 'w')
        or (
            alike.likeness >= {{ word_likeness }}
            and alike.greatest_part < {{ neighbour_share }} * alike.likeness
            -- Two compounds are seldom the same, however alike: "sign in" and "sign up".
            and 'w' in (things.shape, synonyms.shape)
            -- In a language whose "and" is not known, two things cannot be told from one.
            and known.listed_pairs > 0
        )
    )
qualify
    row_number() over (partition by alike.form_rank order by alike.likeness desc, alike.synonym_rank asc) = 1

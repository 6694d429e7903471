-- Things that are used alike, each with the commoner one that it merges into. Likeness is the
-- cosine of their neighbours, each weighted sqrt(p) ln(p / its mean over things).
{%- set compared, least_uses = 600, 20 %}
{#- The likeness that is asked of a misspelling or a short form, and that of another word. #}
{%- set spelling_likeness, word_likeness = 0.5, 0.72 %}
{%- set word_uses, neighbour_share = 100, 0.7 %}
{#- Words that are listed together this often are two things: "lunch and dinner". #}
{%- set listed_share = 0.005 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

members as (
    select forms.form_rank, phrases.*
    from {{ ref('polarity_rules', 'aspect_forms') }} as forms
    inner join phrases on forms.phrase_rank = phrases.phrase_rank
    where forms.stands_alone
),

things as (
    select form_rank, sum(uses) as uses
    from members
    group by all
    having sum(uses) >= {{ least_uses }}
    order by form_rank
    limit {{ compared }}
),

shares as (
    select
        things.form_rank,
        contexts.is_before,
        contexts.term_code,
        sum(contexts.uses) / things.uses as share
    from {{ ref('polarity_rules', 'aspect_contexts') }} as contexts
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
        {{ rounded('sum(rarer.weight * commoner.weight)') }} as likeness
    from vectors as rarer
    inner join vectors as commoner using (is_before, term_code)
    where rarer.form_rank > commoner.form_rank
    group by all
    having {{ rounded('sum(rarer.weight * commoner.weight)') }} >= {{ spelling_likeness }}
        -- One shared neighbour is not enough: "sim card" and "sd card".
        and max(rarer.weight * commoner.weight) < {{ neighbour_share }} * sum(rarer.weight * commoner.weight)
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

spelt_alike as (
    select distinct pairs.form_rank, pairs.synonym_rank
    from pairs
    inner join members as rarer on pairs.form_rank = rarer.form_rank
    inner join members as commoner on pairs.synonym_rank = commoner.form_rank
    where
        rarer.shape = 'w' and commoner.shape = 'w'
        and (
            starts_with(rarer.entry, commoner.entry) or starts_with(commoner.entry, rarer.entry)
            -- One letter in four may differ.
            or 4 * levenshtein(rarer.entry, commoner.entry) <= greatest(length(rarer.entry), length(commoner.entry))
        )
)

select pairs.form_rank, pairs.synonym_rank, pairs.likeness
from pairs
inner join things on pairs.form_rank = things.form_rank
inner join phrases as rarer on pairs.form_rank = rarer.phrase_rank
inner join phrases as commoner on pairs.synonym_rank = commoner.phrase_rank
left join listed on pairs.form_rank = listed.form_rank and pairs.synonym_rank = listed.synonym_rank
left join spelt_alike on pairs.form_rank = spelt_alike.form_rank and pairs.synonym_rank = spelt_alike.synonym_rank
where
    coalesce(listed.uses, 0) < {{ listed_share }} * things.uses
    -- Compounds that share a word are told apart by the other: "sign in" and "sign up".
    and (rarer.term_2 = 0 or commoner.term_2 = 0)
    and (
        spelt_alike.form_rank is not null
        -- With no known "and", the test for two things cannot be made.
        or (pairs.likeness >= {{ word_likeness }} and things.uses >= {{ word_uses }} and exists (select 1 from listed))
    )
qualify row_number() over (partition by pairs.form_rank order by pairs.likeness desc, pairs.synonym_rank) = 1

-- How much each phrase is used like a noun: a naive Bayes classifier on its two neighbours,
-- noun_log_odds = mean over its uses of ln(P(neighbour | noun) / P(neighbour | other word)).
-- Its first nouns are the tagger's or, with none, the words that "very" soon follows or that "this"
-- comes before. It is then trained again on its own verdicts.
{%- set rounds = 3 %}
{#- A neighbour's probability is at least this, so that a rare one says little. #}
{%- set smoothing = 0.0001 %}
{#- A word that is intensified or negated this often is no noun. #}
{%- set graded_share = 0.05 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

contexts as (
    select * from {{ ref('polarity_rules', 'aspect_contexts') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'aspect_terms') }}
),

neighboured as (
    select
        contexts.*,
        case when contexts.is_before then terms.intensifies_next else terms.intensifies_previous end
            as is_graded,
        contexts.is_before and terms.shape = 'n' as is_negated,
        not contexts.is_before and contexts.term_code = 0 as is_final,
        contexts.is_before and terms.is_demonstrative as is_pointed,
        contexts.is_before and terms.is_determiner as is_determined,
        contexts.is_before and terms.is_mishap as is_mishap
    from contexts
    left join terms on contexts.term_code = terms.term_code
),

counts as (
    select
        {%- for name in ('graded', 'negated', 'final', 'pointed', 'determined', 'mishap') %}
            cast(sum(case when is_{{ name }} then uses else 0 end) as int) as {{ name }}_uses,
        {%- endfor %}
        phrase_rank
    from neighboured
    group by all
),

profiles as (
    select
        counts.*,
        phrases.uses,
        phrases.subject_uses,
        phrases.shape in ('w', 's') as is_word,
        terms.part_of_speech,
        phrases.shape = 'w'
        and greatest(counts.graded_uses, counts.negated_uses) < {{ graded_share }} * phrases.uses
            as may_be_noun
    from counts
    inner join phrases on counts.phrase_rank = phrases.phrase_rank
    inner join terms on phrases.term_1 = terms.term_code
),

-- A word counts by the log of its uses, so that the commonest do not decide alone.
weighted as (
    select
        contexts.phrase_rank,
        contexts.is_before,
        contexts.term_code,
        contexts.uses / (2 * profiles.uses) as share,
        case when profiles.is_word then ln(profiles.uses) * contexts.uses / profiles.uses else 0 end as weight
    from contexts
    inner join profiles on contexts.phrase_rank = profiles.phrase_rank
),

usual as (
    select sum(subject_uses) / sum(uses) as subject_share, sum(pointed_uses) / sum(uses) as pointed_share
    from profiles
    where is_word
),

nouns_0 as (
    select
        profiles.phrase_rank,
        profiles.may_be_noun and coalesce(
            profiles.part_of_speech = 'noun',
            profiles.subject_uses > usual.subject_share * profiles.uses
            or profiles.pointed_uses > usual.pointed_share * profiles.uses
        ) as is_noun
    from profiles
    cross join usual
),

{% for round in range(1, rounds + 1) -%}
    labelled_{{ round }} as (
        select
            weighted.*,
            {{ exact('case when nouns.is_noun then weighted.weight else 0 end') }} as noun,
            {{ exact('case when nouns.is_noun then 0 else weighted.weight end') }} as other
        from weighted
        inner join nouns_{{ round - 1 }} as nouns on weighted.phrase_rank = nouns.phrase_rank
    ),

    neighbours_{{ round }} as (
        select
            is_before,
            term_code,
            sum(noun) as noun,
            sum(other) as other,
            cast(greatest(sum(sum(noun)) over (), 1) as double) as all_noun,
            cast(greatest(sum(sum(other)) over (), 1) as double) as all_other
        from labelled_{{ round }}
        group by is_before, term_code
    ),

    -- A word's own uses are left out of the counts that judge it.
    odds_{{ round }} as (
        select
            own.phrase_rank,
            cast(sum({{ exact('own.share * ln(
                ((neighbours.noun - own.noun) / neighbours.all_noun + ' ~ smoothing ~ ')
                / ((neighbours.other - own.other) / neighbours.all_other + ' ~ smoothing ~ ')
            )') }}) as double) as noun_log_odds
        from labelled_{{ round }} as own
        inner join neighbours_{{ round }} as neighbours
            on own.is_before = neighbours.is_before and own.term_code = neighbours.term_code
        group by all
    ),

    nouns_{{ round }} as (
        select
            profiles.phrase_rank,
            odds.noun_log_odds,
            profiles.may_be_noun
            and coalesce(profiles.part_of_speech = 'noun', odds.noun_log_odds > 0) as is_noun
        from profiles
        inner join odds_{{ round }} as odds on profiles.phrase_rank = odds.phrase_rank
    ){{ ',' if not loop.last }}

{% endfor -%}

select counts.*, {{ rounded('nouns.noun_log_odds') }} as noun_log_odds
from counts
inner join nouns_{{ rounds }} as nouns on counts.phrase_rank = nouns.phrase_rank

-- How much each phrase is used like a noun: a naive Bayes classifier on its two neighbours,
-- noun_log_odds = mean over its uses of ln(P(neighbour | noun) / P(neighbour | other word)).
-- Its first nouns are the tagger's or, with none, the words that "very" follows. It is then
-- trained again on its own verdicts.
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

counts as (
    select
        contexts.phrase_rank,
        {%- for name, condition in {
            'graded': 'terms.intensifies_next and contexts.is_before
                or terms.intensifies_previous and not contexts.is_before',
            'negated': "contexts.is_before and terms.shape = 'n'",
            'final': 'not contexts.is_before and contexts.term_code = 0',
            'pointed': 'contexts.is_before and terms.is_demonstrative',
            'determined': 'contexts.is_before and terms.is_determiner',
            'mishap': 'contexts.is_before and terms.is_mishap',
        }.items() %}
            cast(sum(case when {{ condition }} then contexts.uses else 0 end) as int) as {{ name }}_uses
            {{- ',' if not loop.last }}
        {%- endfor %}
    from contexts
    left join terms on contexts.term_code = terms.term_code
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
        and greatest(counts.graded_uses, counts.negated_uses) < {{ graded_share }} * phrases.uses as may_be_noun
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

nouns_0 as (
    select
        phrase_rank,
        may_be_noun and coalesce(
            part_of_speech = 'noun',
            subject_uses / uses > (select sum(subject_uses) / sum(uses) from profiles where is_word)
            or pointed_uses / uses > (select sum(pointed_uses) / sum(uses) from profiles where is_word)
        ) as is_noun
    from profiles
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
        inner join neighbours_{{ round }} as neighbours using (is_before, term_code)
        group by all
    ),

    nouns_{{ round }} as (
        select
            profiles.phrase_rank,
            odds.noun_log_odds,
            profiles.may_be_noun and coalesce(profiles.part_of_speech = 'noun', odds.noun_log_odds > 0) as is_noun
        from profiles
        inner join odds_{{ round }} as odds on profiles.phrase_rank = odds.phrase_rank
    ){{ ',' if not loop.last }}

{% endfor -%}

select counts.*, {{ rounded('nouns.noun_log_odds') }} as noun_log_odds
from counts
inner join nouns_{{ rounds }} as nouns on counts.phrase_rank = nouns.phrase_rank

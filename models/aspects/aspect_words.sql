-- Which content words name a thing ("battery") or a mishap ("crashing").
{#- From this lexicon value up, a word is an opinion ("mess"), not what one is about ("error"). #}
{%- set opinion_value = 0.45 %}
{#- A word, or its stem, that is intensified this often is a quality. #}
{%- set graded_share, stem_graded_share = 0.15, 0.04 %}
{#- The least noun_log_odds of a noun, by what the tagger takes it for. #}
{%- set least_odds = {'noun': -0.3, 'verb': -0.25, 'adjective': 0, 'untagged': 0} %}
{#- A tagger's noun that is negated this often is an action, as "login" and "upload" are. #}
{%- set action_share = 0.08 %}
{#- A thing ends a clause, and follows a determiner, at least this much as often as nouns do. #}
{%- set least_ratio = 0.15 %}
{#- A mishap follows "keeps" or "got" this often and this many times, and "very" less often. #}
{%- set mishap_share, mishap_uses = 0.06, 3 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

profiles as (
    select * from {{ ref('polarity_rules', 'aspect_profiles') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'aspect_terms') }}
),

words as (
    select
        profiles.*,
        phrases.entry,
        phrases.uses,
        phrases.excess_low_uses,
        terms.term_code,
        terms.stem,
        terms.is_fault,
        coalesce(terms.part_of_speech, 'untagged') as tag,
        coalesce(abs(terms.lexicon_value), 0) >= {{ opinion_value }} as is_opinion,
        -- In "battery dies", the last word only looks like a plural.
        phrases.entry like '%s' and bool_or(terms.part_of_speech in ('verb', 'participle')) over same_stem
            as may_be_verb,
        -- With no tagger, an adjective's other endings tell: "schlechte" by "sehr schlecht".
        profiles.graded_uses >= {{ graded_share }} * phrases.uses
        or terms.part_of_speech is null
        and sum(profiles.graded_uses) over same_stem
        >= {{ stem_graded_share }} * sum(phrases.uses) over same_stem as is_graded
    from phrases
    inner join profiles on phrases.phrase_rank = profiles.phrase_rank
    inner join terms on phrases.term_1 = terms.term_code
    where phrases.shape = 'w'
    window same_stem as (partition by terms.stem)
),

judged as (
    select
        *,
        not is_opinion and not is_graded and coalesce(
            noun_log_odds > case tag
                {%- for tag, odds in least_odds.items() %}
                    when '{{ tag }}' then {{ odds }}
                {%- endfor %}
            end
            or (tag = 'noun' and negated_uses >= {{ action_share }} * uses and determined_uses > 0),
            false
        ) as is_noun
    from words
),

nouns as (
    select
        sum(final_uses) / sum(uses) as final_share,
        sum(determined_uses) / sum(uses) as determined_share
    from judged
    where is_noun
),

mishaps as (
    select stem
    from words
    where tag in ('noun', 'verb', 'participle', 'adjective')
    group by all
    having
        sum(excess_low_uses) > 0
        and (
            bool_or(is_fault)
            or sum(mishap_uses) >= greatest({{ mishap_share }} * sum(uses), {{ mishap_uses }})
            and sum(graded_uses) < {{ mishap_share }} * sum(uses)
            and bool_or(tag = 'participle')
        )
)

select
    judged.phrase_rank,
    judged.term_code,
    judged.stem,
    judged.tag,
    judged.uses,
    judged.noun_log_odds,
    judged.is_opinion,
    judged.is_graded,
    judged.is_noun,
    -- One use is added to each count, so that a rare word passes unless it may be a verb.
    judged.is_noun and length(judged.entry) > 1
    and judged.final_uses + 1 >= {{ least_ratio }} * nouns.final_share * judged.uses
    and judged.determined_uses + case when judged.may_be_verb then -1 else 1 end
    >= {{ least_ratio }} * nouns.determined_share * judged.uses as is_thing,
    -- "It closes" is a mishap, but the bare "close" is what a person does.
    mishaps.stem is not null
    and (judged.entry != judged.stem or judged.tag = 'noun' or judged.is_fault) as is_mishap
from judged
cross join nouns
left join mishaps on judged.stem = mishaps.stem

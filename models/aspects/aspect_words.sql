-- Which content words name a thing ("battery") or a mishap ("crashing").
{#- From this lexicon value up, a word is an opinion ("mess"), not what one is about ("error"). #}
{%- set opinion_value = 0.45 %}
{#- A word that is intensified this often is a quality. #}
{%- set graded_share = 0.15 %}
{#- The least noun_log_odds, by the tagger's verdict. #}
{%- set least_odds = {'noun': -0.3, 'verb': -0.25, 'adjective': 0, 'untagged': 0} %}
{#- A noun that is negated this often is an action, as in "login" and "upload". #}
{%- set action_share = 0.1 %}
{#- A noun ends a clause, and follows a determiner, at least this much as often as nouns do. #}
{%- set least_ratio = 0.15 %}
{#- A mishap follows "keeps" or "got" this often, and at least so many times. #}
{%- set mishap_share, mishap_uses = 0.06, 3 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

words as (
    select
        profiles.*,
        phrases.entry,
        phrases.uses,
        phrases.low_uses,
        terms.term_code,
        terms.stem,
        coalesce(terms.part_of_speech, 'untagged') as tag,
        coalesce(abs(terms.lexicon_value), 0) >= {{ opinion_value }} as is_opinion,
        profiles.graded_share >= {{ graded_share }} as is_graded,
        sum(phrases.low_uses) over () / sum(phrases.uses) over () as usual_low_share
    from phrases
    inner join {{ ref('polarity_rules', 'aspect_profiles') }} as profiles on phrases.phrase_rank = profiles.phrase_rank
    inner join {{ ref('polarity_rules', 'aspect_terms') }} as terms on phrases.term_1 = terms.term_code
    where phrases.shape = 'w'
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
            or (tag = 'noun' and negated_share >= {{ action_share }} and determined_share > 0),
            false
        ) as is_noun
    from words
),

usual as (
    select
        sum(final_share * uses) / sum(uses) as final_share,
        sum(determined_share * uses) / sum(uses) as determined_share
    from judged
    where is_noun
),

-- Half of the way from the usual share of low ratings to all of them.
mishaps as (
    select stem
    from words
    where tag in ('noun', 'verb', 'participle', 'adjective')
    group by stem
    having
        sum(mishap_share * uses) >= greatest({{ mishap_share }} * sum(uses), {{ mishap_uses }} - 0.5)
        and sum(graded_share * uses) < {{ mishap_share }} * sum(uses)
        and sum(low_uses) / sum(uses) > (1 + 2 * max(usual_low_share)) / 3
        and bool_or(tag = 'participle')
)

select
    judged.phrase_rank,
    judged.term_code,
    judged.stem,
    judged.tag,
    judged.uses,
    judged.is_opinion,
    judged.is_graded,
    judged.is_noun,
    -- One use is added to each share, so that a rare word passes.
    judged.is_noun and length(judged.entry) > 1
    and judged.final_share + 1 / judged.uses >= {{ least_ratio }} * usual.final_share
    and judged.determined_share + 1 / judged.uses >= {{ least_ratio }} * usual.determined_share as is_thing,
    mishaps.stem is not null as is_mishap
from judged
cross join usual
left join mishaps on judged.stem = mishaps.stem

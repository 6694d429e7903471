-- The phrases that name a thing or a mishap, each with the commonest form of the same words:
-- "log in" for "login", "logins" and "logged in".
{#- A compound is a unit of its own when it holds this share of the uses of its rarest word: the
    first if its words are all things ("video call"), and the second if not ("dark mode"). #}
{%- set noun_share, unit_share = 0.05, 0.2 %}
{%- set unit_texts = 8 %}
{%- set least_odds = -0.15 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
    where shape not like 'n%' and shape not in ('s', 'wcw')
),

profiles as (
    select * from {{ ref('polarity_rules', 'aspect_profiles') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'aspect_terms') }}
),

words as (
    select * from {{ ref('polarity_rules', 'aspect_words') }}
),

parts as (
    {%- for n in range(1, 4) %}
        select phrase_rank, {{ n }} as place, length(shape) = {{ n }} as is_last, term_{{ n }} as term_code
        from phrases
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

described as (
    select
        parts.phrase_rank,
        concat_ws(''{% for n in range(1, 4) %}, max(terms.stem) filter (where parts.place = {{ n }}){% endfor %})
            as stems,
        bool_and(terms.part_of_speech is not null) as is_tagged,
        bool_and(coalesce(words.is_thing, terms.shape = 'e' and terms.part_of_speech = 'noun', false)) as is_nouns,
        bool_and(coalesce(words.is_mishap, false)) as is_mishap,
        bool_or(parts.is_last and (words.is_noun or words.tag in ('participle', 'untagged')))
        and not bool_or(coalesce(words.is_opinion or words.tag = 'adverb', true)) as may_be_unit,
        min(words.uses) as rarest_uses
    from parts
    inner join terms on parts.term_code = terms.term_code
    left join words on parts.term_code = words.term_code
    group by all
),

judged as (
    select
        phrases.*,
        described.stems,
        described.is_nouns,
        described.is_mishap and phrases.shape = 'w' as is_mishap,
        -- A tagger's stems also join "park" and "parking", so there only a plural's worth may differ.
        described.is_tagged and phrases.shape = 'w' and not described.is_mishap as is_plural_only,
        coalesce(
            phrases.shape in ('ww', 'ew', 'www') and phrases.texts >= {{ unit_texts }} and case
                when described.is_nouns then
                    phrases.uses / described.rarest_uses
                    >= case when phrases.shape = 'ew' then {{ unit_share }} else {{ noun_share }} end
                else
                    described.may_be_unit
                    and phrases.uses >= {{ unit_share }} * described.rarest_uses
                    and profiles.noun_log_odds > case when described.is_tagged then {{ least_odds }} else 0 end
            end,
            false
        ) as is_unit
    from phrases
    inner join described on phrases.phrase_rank = described.phrase_rank
    inner join profiles on phrases.phrase_rank = profiles.phrase_rank
),

-- Two words that are also written as one are that word.
accepted as (
    select * from judged
    qualify
        is_nouns or is_mishap or is_unit
        or (length(shape) = 2 and bool_or(shape = 'w' and is_nouns) over (partition by stems))
)

select
    accepted.phrase_rank,
    min(other.phrase_rank) as form_rank,
    bool_or(other.shape = 'w' or other.is_unit) as stands_alone
from accepted
inner join accepted as other on accepted.stems = other.stems
where not (accepted.is_plural_only and other.is_plural_only) or abs(length(accepted.entry) - length(other.entry)) <= 2
group by all

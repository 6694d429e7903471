-- The phrases that name a thing or a mishap, each with the commonest form of the same words:
-- "login" for "log in", "logins" and "logged in".
{#- A compound is a unit when it holds a share of the uses of its rarest content word. The share
    is higher with an empty noun in front ("phone number"), again if not all its words are things
    ("dark mode"), and again if it ends in a participle ("air conditioning"). #}
{%- set noun_share, empty_share, other_share, participle_share = 0.05, 0.1, 0.2, 0.6 %}
{%- set unit_texts = 6 %}
{#- The least noun_log_odds of the last kind, where a tagger vouches for its words. #}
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
        concat_ws(
            '',
            {%- for n in range(1, 4) %}
                max(terms.stem) filter (where parts.place = {{ n }}){{ ',' if not loop.last }}
            {%- endfor %}
        ) as stems,
        bool_and(terms.part_of_speech is not null) as is_tagged,
        bool_and(coalesce(words.is_thing, terms.shape = 'e' and terms.part_of_speech = 'noun', false))
            as is_nouns,
        count(*) = 1 and bool_and(words.is_mishap) as is_mishap,
        -- A plural that no determiner vouches for is a verb: "battery dies".
        bool_or(parts.is_last and (
            words.is_thing or words.is_noun and terms.term not like '%s'
            or words.tag in ('participle', 'untagged')
        ))
        and not bool_or(coalesce(words.is_opinion or words.tag = 'adverb', false)) as may_be_unit,
        bool_and(terms.part_of_speech = 'noun') and not bool_or(words.is_opinion) as is_tagged_nouns,
        bool_or(parts.is_last and words.tag = 'participle') as ends_in_participle,
        min(words.uses) as rarest_uses
    from parts
    inner join terms on parts.term_code = terms.term_code
    left join words on parts.term_code = words.term_code
    group by all
),

judged as (
    select
        phrases.phrase_rank,
        phrases.entry,
        phrases.shape,
        described.stems,
        described.is_nouns,
        described.is_mishap,
        -- Stems also join "park" and "parking", so a tagger's nouns may differ only by a plural.
        described.is_tagged and phrases.shape = 'w' and not described.is_mishap as is_plural_only,
        regexp_extract(phrases.entry, '[a-rt-z]$', 0) = '' as may_be_plural,
        phrases.shape in ('ww', 'ew', 'we', 'www') and phrases.texts >= {{ unit_texts }} and coalesce(
            phrases.uses / described.rarest_uses >= case
                -- "Battery life" is the battery, but "arrival times" are not an arrival.
                when described.is_nouns and phrases.shape = 'we' then null
                when described.is_nouns and phrases.shape = 'ew' then {{ empty_share }}
                when described.is_nouns then {{ noun_share }}
                when
                    (described.may_be_unit or phrases.shape = 'we' and described.is_tagged_nouns)
                    and profiles.noun_log_odds
                    > case when described.is_tagged then {{ least_odds }} else 0 end
                    then case
                        when described.ends_in_participle then {{ participle_share }} else {{ other_share }}
                    end
            end,
            false
        ) as is_unit
    from phrases
    inner join described on phrases.phrase_rank = described.phrase_rank
    inner join profiles on phrases.phrase_rank = profiles.phrase_rank
),

-- A loose run of things needs no entry, as aspect_spans joins them. Two words that are also
-- written as one are that word.
accepted as (
    select * from judged
    qualify
        (is_nouns and shape not in ('ww', 'www')) or is_mishap or is_unit
        or (length(shape) = 2 and bool_or(shape = 'w' and is_nouns) over (partition by stems))
)

select
    accepted.phrase_rank,
    accepted.is_mishap and not accepted.is_nouns as is_mishap,
    min(other.phrase_rank) as form_rank,
    bool_or(other.shape = 'w' or other.is_unit) as stands_alone
from accepted
inner join accepted as other on accepted.stems = other.stems
where
    not (accepted.is_plural_only and other.is_plural_only)
    or accepted.phrase_rank = other.phrase_rank
    or (length(accepted.entry) - length(other.entry) in (1, 2) and accepted.may_be_plural)
    or (length(other.entry) - length(accepted.entry) in (1, 2) and other.may_be_plural)
group by all

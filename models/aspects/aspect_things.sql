-- The phrases that name a thing, each with its aspect's name: the commonest phrase with the same stems.
{#- The least noun_share of a thing, by what the tagger takes it for. #}
{%- set noun_share, untagged_share, verb_share = 0.1, 0.15, 0.3 %}
{#- A word that follows "this" so often is the product itself, as "app" and "hotel" are. #}
{%- set this_share = 0.08 %}
{#- A word is a name, and some words are one, when this share of their authors type them so. #}
{%- set capital_share, joined_share = 0.6, 0.2 %}
{#- A compound is a thing of its own when it has this share of the authors of its rarer end: one of
    nouns ("customer service"), or any other ("dark mode"). #}
{%- set nouns_share, compound_share = 0.1, 0.3 %}

with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

spellings as (
    select * from {{ ref('polarity_rules', 'aspect_spellings') }}
),

-- A long title goes on to describe the product, so only its first two words are its name.
own_names as (
    select parts.term
    from {{ source('polarity_rules', 'product_terms') }} as parts
    inner join {{ ref('polarity_rules', 'product_names') }} as names on parts.term = names.term
    where parts.position <= 2
),

-- Only here is a Korean word whole.
unwanted as (
    select term from {{ source('polarity_rules', 'aspect_lists') }}
    where role in ('empty', 'stop')
),

judged as (
    select
        phrases.*,
        joined.spelling,
        phrases.entry not in (select own_names.term from own_names)
        and (
            phrases.kind = 'thing' and not contains(phrases.entry, ' ')
            or phrases.noun_share >= case phrases.kind
                when 'verb' then {{ verb_share }}
                when 'untagged' then {{ untagged_share }}
                else {{ noun_share }}
            end
            and first_value(phrases.this_share) over commonest_first < {{ this_share }}
            and phrases.kind != 'adjective'
            -- A language with no tagger may give every noun a capital.
            and (
                phrases.kind = 'untagged'
                or coalesce(capitals.authors, 0) < {{ capital_share }} * phrases.authors
            )
        ) as is_noun
    from phrases
    left join spellings as capitals on phrases.wording = capitals.wording and not capitals.is_joined
    left join spellings as joined
        on
            phrases.wording = joined.wording
            and joined.is_joined
            and joined.authors >= {{ joined_share }} * phrases.authors
    window commonest_first as (partition by phrases.stems order by phrases.authors desc, phrases.entry asc)
),

things as (
    select
        judged.entry,
        judged.authors,
        coalesce(judged.spelling, judged.wording) as wording,
        -- "Log in" is "login", but "parking" is no "park".
        replace(judged.stems, ' ', '') as stems,
        judged.entry like '%ing' and judged.kind != 'thing' as is_gerund
    from judged
    left join judged as head on split_part(judged.wording, ' ', -1) = head.wording
    left join judged as lead_word on split_part(judged.wording, ' ', 1) = lead_word.wording
    where judged.is_noun and case
        when judged.spelling is not null then true
        when judged.entry = head.entry
            then
                judged.kind != 'empty' and length(judged.wording) > 1
                and judged.wording not in (select unwanted.term from unwanted)
        when not head.is_noun and head.kind != 'noun' then false
        when head.kind = 'empty' and lead_word.kind = 'empty' then false
        else judged.authors / least(head.authors, lead_word.authors) >= case
            when lead_word.is_noun then {{ nouns_share }}
            when lead_word.kind != 'untagged' then {{ compound_share }}
        end
    end
)

select
    entry,
    authors,
    first_value(wording) over (partition by stems, is_gerund order by authors desc, entry asc) as aspect
from things

-- The aspects' part of the model: the phrases that are mentions, each with its aspect's name in
-- `note`, and what a mention's polarity is worked out with.
{#- The decays are what is left of a weight after each word, each clause break, and a "but", which
    joins opposites. Things and phrases count for a share of their weights, a lexicon value of 1
    adds lexicon_weight, and negative weights are multiplied, as reviewers soften their complaints.
    A smaller weight than least_weight is left out. A score within neutral_band of 0 is neutral. #}
{%- set settings = {
    'word_decay': 0.88,
    'clause_decay': 0.8,
    'contrast_decay': -0.2,
    'thing_share': 0.25,
    'phrase_share': 0.5,
    'lexicon_weight': 2,
    'negative_factor': 1.5,
    'least_weight': 0.2,
    'neutral_band': 0.1,
} %}
{#- What the score of a failure ("can't log in") and of a mishap ("crashing") starts from. #}
{%- set failure_weight, mishap_weight = -4, -1 %}
with phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

forms as (
    select * from {{ ref('polarity_rules', 'aspect_forms') }}
),

edits as (
    select * from (
        select *, 1 as precedence from {{ source('polarity_rules', 'stored_aspects') }}
        union all
        select *, 2 as precedence from {{ source('polarity_rules', 'seed_aspects') }}
    ) as both_sources
    qualify row_number() over (partition by entry order by precedence) = 1
),

members as (
    select phrase_rank, aspect_rank, is_mishap, false as is_failure
    from {{ ref('polarity_rules', 'aspect_things') }}
    union all
    select phrase_rank, aspect_rank, false as is_mishap, true as is_failure
    from {{ ref('polarity_rules', 'aspect_failures') }}
),

learned as (
    select
        phrases.entry,
        phrases.texts,
        members.aspect_rank,
        members.is_failure,
        members.is_mishap,
        coalesce(forms.form_rank, members.phrase_rank) = members.aspect_rank as is_name,
        -- Thai, Lao, Burmese, Khmer, Japanese and Chinese are written with no spaces.
        case
            when regexp_extract(names.wording, '[฀-໿က-႟ក-៿぀-ヿ㐀-鿿]', 0) != ''
                then replace(names.wording, ' ', '')
            else names.wording
        end as aspect
    from members
    inner join phrases on members.phrase_rank = phrases.phrase_rank
    inner join phrases as names on members.aspect_rank = names.phrase_rank
    left join forms on members.phrase_rank = forms.phrase_rank
),

-- An edit of an aspect's name, in any of its forms, is an edit of the whole aspect. An aspect that
-- something is put under is spelt as the edit spells it, whichever form the reviews now favour.
renamed as (
    select learned.aspect_rank, edits.aspect
    from edits
    inner join learned on learned.entry in (edits.entry, edits.aspect_entry)
    where learned.is_name and (edits.action != 'add' or learned.entry = edits.aspect_entry)
    qualify row_number() over (
        partition by learned.aspect_rank order by learned.entry != edits.entry, edits.precedence, edits.entry
    ) = 1
),

named as (
    select
        coalesce(edits.entry, learned.entry) as entry,
        case
            when edits.entry is not null then edits.aspect
            when renamed.aspect_rank is not null then renamed.aspect
            else learned.aspect
        end as aspect,
        learned.is_failure,
        learned.is_mishap,
        learned.texts
    from learned
    left join renamed on learned.aspect_rank = renamed.aspect_rank
    full join edits on learned.entry = edits.entry
),

unpinned as (
    select
        'aspect' as kind,
        entry,
        case when is_failure or is_mishap then 'negative' end as polarity,
        case when is_failure then {{ failure_weight }} when is_mishap then {{ mishap_weight }} end as weight,
        aspect as note,
        texts as support
    from named
    where aspect is not null
    union all
    select distinct
        'aspect_contrast' as kind, influences.phrase as entry,
        null as polarity, null as weight, null as note, null as support
    from {{ ref('polarity_rules', 'influences') }} as influences
    anti join named on influences.phrase = named.entry
    where influences.role = 'contrast'
    {%- for name, value in settings.items() %}
        union all
        select
            'aspect_setting' as kind, '{{ name }}' as entry,
            null as polarity, {{ value }} as weight, null as note, null as support
    {%- endfor %}
)

{{ pinned_or_learned('unpinned', ['aspect', 'aspect_contrast', 'aspect_setting']) }}

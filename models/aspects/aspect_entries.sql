-- The aspects' part of the model: the phrases that are mentions, each with its aspect's name in
-- `note`, and what a mention's polarity is worked out with.
{%- set settings = {
    'word_decay': 0.85,
    'clause_decay': 0.6,
    'contrast_decay': 0.3,
    'topic_share': 0.5,
    'least_weight': 0.2,
    'neutral_band': 0.05,
} %}
{%- set failure_weight, mishap_weight = -2, -0.5 %}
with pinned as (
    select * from {{ source('polarity_rules', 'pinned_model') }}
),

phrases as (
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
            when regexp_extract(names.wording, '[฀-໿က-႟ក-៿぀-ヿ㐀-鿿]', 0) != '' then replace(names.wording, ' ', '')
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
        cast(case when is_failure then {{ failure_weight }} when is_mishap then {{ mishap_weight }} end as double) as weight,
        aspect as note,
        texts as support
    from named
    where aspect is not null
    union all
    select distinct 'aspect_contrast', phrase, null, null, null, null
    from {{ ref('polarity_rules', 'early_influences') }}
    where role = 'contrast' and phrase not in (select named.entry from named)
    {%- for name, value in settings.items() %}
        union all
        select 'aspect_setting', '{{ name }}', null, {{ value }}, null, null
    {%- endfor %}
)

select kind, entry, polarity, weight, note, cast(support as bigint) as support from unpinned
where not exists (select 1 from pinned)
union all
select kind, entry, polarity, weight, note, support from pinned
where kind like 'aspect%'

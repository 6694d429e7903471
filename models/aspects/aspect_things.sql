-- Each phrase that mentions a thing or a mishap, with the phrase that names its aspect.
{#- A thing that follows "this" so often is the product itself: "this app", "this hotel". #}
{%- set pointed_share = 0.13 %}
{#- A word with this share of its uses in one compound is short for it: "desk", "front desk". #}
{%- set fragment_share = 0.5 %}
with phrases as (
    select
        phrases.*,
        forms.form_rank,
        forms.stands_alone,
        profiles.pointed_share,
        own_names.phrase_rank is not null as is_own_name
    from {{ ref('polarity_rules', 'aspect_phrases') }} as phrases
    inner join {{ ref('polarity_rules', 'aspect_forms') }} as forms on phrases.phrase_rank = forms.phrase_rank
    inner join {{ ref('polarity_rules', 'aspect_profiles') }} as profiles on phrases.phrase_rank = profiles.phrase_rank
    left join {{ ref('polarity_rules', 'aspect_own_names') }} as own_names on phrases.phrase_rank = own_names.phrase_rank
),

synonyms as (
    select * from {{ ref('polarity_rules', 'aspect_synonyms') }}
),

-- Two steps, for "pics" to "pictures" to "photos".
merged as (
    select
        phrases.*,
        coalesce(step_2.synonym_rank, step_1.synonym_rank, form.form_rank) as group_rank
    from phrases
    inner join phrases as form on phrases.form_rank = form.phrase_rank
    left join synonyms as step_1 on form.form_rank = step_1.form_rank
    left join synonyms as step_2 on step_1.synonym_rank = step_2.form_rank
),

judged as (
    select
        *,
        sum(uses) over whole as group_uses,
        bool_or(is_own_name) over whole
        or sum(pointed_share * uses) over whole >= {{ pointed_share }} * sum(uses) over whole + 1 as is_product
    from merged
    window whole as (partition by group_rank)
),

parts as (
    select
        compounds.phrase_rank,
        compounds.group_rank as compound_rank,
        compounds.uses as compound_uses,
        words.group_rank,
        words.group_uses,
        words.is_product
    from (
        {%- for n in range(1, 4) %}
            select phrase_rank, group_rank, uses, term_{{ n }} as term_code from judged
            where shape != 'w'
            {{ 'union all' if not loop.last }}
        {%- endfor %}
    ) as compounds
    inner join judged as words on compounds.term_code = words.term_1 and words.shape = 'w'
    where compounds.group_rank != words.group_rank
),

-- A loose compound, or one with the product in it, goes under its commonest other word.
loose as (
    select parts.phrase_rank, min(parts.group_rank) filter (where not parts.is_product) as group_rank
    from parts
    inner join judged on parts.phrase_rank = judged.phrase_rank
    group by parts.phrase_rank, judged.stands_alone, judged.shape
    having not judged.stands_alone or (bool_or(parts.is_product) and judged.shape != 'wp')
),

filed as (
    select
        judged.phrase_rank,
        case when loose.phrase_rank is null then judged.group_rank else loose.group_rank end as group_rank
    from judged
    left join loose on judged.phrase_rank = loose.phrase_rank
    where not judged.is_product or loose.phrase_rank is not null
),

fragments as (
    select parts.group_rank, parts.compound_rank
    from parts
    inner join filed on parts.phrase_rank = filed.phrase_rank and parts.compound_rank = filed.group_rank
    group by parts.group_rank, parts.compound_rank, parts.group_uses
    having sum(parts.compound_uses) >= {{ fragment_share }} * parts.group_uses
    qualify row_number() over (partition by parts.group_rank order by parts.compound_rank) = 1
)

select filed.phrase_rank, coalesce(fragments.compound_rank, filed.group_rank) as aspect_rank
from filed
left join fragments on filed.group_rank = fragments.group_rank
where filed.group_rank is not null

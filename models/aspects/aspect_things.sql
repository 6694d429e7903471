-- Each phrase that mentions a thing or a mishap, with the phrase that names its aspect.
{#- A thing that follows "this" so often is the product itself: "this app", "this hotel". #}
{%- set pointed_share = 0.13 %}
{#- A word with this share of its uses in one compound is short for it: "desk", "front desk". #}
{%- set fragment_share = 0.4 %}
with forms as (
    select * from {{ ref('polarity_rules', 'aspect_forms') }}
),

synonyms as (
    select * from {{ ref('polarity_rules', 'aspect_synonyms') }}
),

phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
),

profiles as (
    select * from {{ ref('polarity_rules', 'aspect_profiles') }}
),

own_names as (
    select * from {{ ref('polarity_rules', 'aspect_own_names') }}
),

-- Two steps, for "pics" to "pictures" to "photos".
merged as (
    select
        forms.phrase_rank,
        forms.is_mishap,
        forms.stands_alone,
        coalesce(step_2.synonym_rank, step_1.synonym_rank, form.form_rank) as group_rank
    from forms
    inner join forms as form on forms.form_rank = form.phrase_rank
    left join synonyms as step_1 on form.form_rank = step_1.form_rank
    left join synonyms as step_2 on step_1.synonym_rank = step_2.form_rank
),

judged as (
    select
        phrases.*,
        merged.stands_alone,
        merged.group_rank,
        sum(phrases.uses) over whole as group_uses,
        2 * sum(case when own_names.phrase_rank is null then 0 else phrases.uses end) over whole
        >= sum(phrases.uses) over whole
        or sum(profiles.pointed_uses) over whole > {{ pointed_share }} * sum(phrases.uses) over whole + 1
            as is_product
    from merged
    inner join phrases on merged.phrase_rank = phrases.phrase_rank
    inner join profiles on merged.phrase_rank = profiles.phrase_rank
    left join own_names on merged.phrase_rank = own_names.phrase_rank
    window whole as (partition by merged.group_rank)
),

compounds as (
    {%- for n in range(1, 4) %}
        select *, term_{{ n }} as term_code from judged
        where shape != 'w'
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

parts as (
    select
        compounds.phrase_rank,
        compounds.shape,
        compounds.stands_alone,
        compounds.group_rank as compound_rank,
        compounds.uses as compound_uses,
        words.group_rank,
        words.group_uses,
        words.is_product
    from compounds
    inner join judged as words on compounds.term_code = words.term_1 and words.shape = 'w'
    where compounds.group_rank != words.group_rank
),

-- "Battery life" goes under "battery", and "hotel room" under "room".
loose as (
    select phrase_rank, min(group_rank) filter (where not is_product) as group_rank
    from parts
    group by phrase_rank, stands_alone, shape
    having not stands_alone or (bool_or(is_product) and shape != 'wp')
),

filed as (
    select judged.phrase_rank, coalesce(loose.group_rank, judged.group_rank) as group_rank
    from judged
    left join loose on judged.phrase_rank = loose.phrase_rank
    where loose.group_rank is not null or (loose.phrase_rank is null and not judged.is_product)
),

fragments as (
    select parts.group_rank, parts.compound_rank
    from parts
    inner join filed on parts.phrase_rank = filed.phrase_rank and parts.compound_rank = filed.group_rank
    group by parts.group_rank, parts.compound_rank, parts.group_uses
    having sum(parts.compound_uses) >= {{ fragment_share }} * parts.group_uses
    qualify row_number() over (partition by parts.group_rank order by parts.compound_rank) = 1
)

select
    filed.phrase_rank,
    coalesce(fragments.compound_rank, filed.group_rank) as aspect_rank,
    merged.is_mishap
from filed
inner join merged on filed.phrase_rank = merged.phrase_rank
left join fragments on filed.group_rank = fragments.group_rank

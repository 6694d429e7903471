-- The rows of the models that polarity_reviews names, in the columns of `reviews`.
{%- set names = var('polarity_reviews', none) or [] %}
{%- set names = [names] if names is string else names %}
{%- if names is mapping or names is not sequence or names | reject('string') | list %}
    {{ exceptions.raise_compiler_error('polarity_reviews must be the name of a model, or a list of names.') }}
{%- endif %}

with gathered as (
    select
        cast(null as text) as source,
        cast(null as text) as review_id,
        cast(null as text) as text,
        cast(null as text) as stars,
        cast(null as text) as product,
        cast(null as text) as reviewed_at,
        cast(null as json) as extra
    where false
    {%- for name in names | unique %}
        union all
        select
            {{ polarity_rules.text_literal(name) }},
            review_id,
            text,
            stars,
            product,
            reviewed_at,
            to_json(struct_pack(*columns(
                lambda c: lower(c) not in ('review_id', 'text', 'stars', 'product', 'reviewed_at')
            )))
        from (
            select cast(columns(*) as text) from {{ user_ref(name) }}
            -- This adds whichever optional columns the model lacks, and one to keep the struct whole.
            union all by name
            select null as stars, null as product, null as reviewed_at, null as _nothing where false
        )
    {%- endfor %}
)

select
    source,
    review_id,
    coalesce(text, '') as text,
    nullif(trim(stars), '') as stars,
    product,
    case
        when regexp_matches(reviewed_at, ':[0-9.]+ ?([+-][0-9]|Z)')
            then timezone('UTC', cast(reviewed_at as timestamptz))
        else cast(nullif(trim(reviewed_at), '') as timestamp)
    end as reviewed_at,
    -- A patch drops the nulls.
    nullif(cast(json_merge_patch('{}', extra) as text), '{}') as extra
from gathered

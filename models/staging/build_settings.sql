{%- set given = var('polarity_min_weight', none) %}
{%- if given is not none and not (given | string).isdigit() %}
    {{ exceptions.raise_compiler_error('polarity_min_weight must be a whole number, 0 or more.') }}
{%- endif %}

with settings as (
    select * from {{ source('polarity_rules', 'settings') }}
)

select
    cast(max(case when name = 'revision' then value end) as int) as revision,
    coalesce(
        {{ 'null' if given is none else given }},
        cast(max(case when name = 'min_weight' then value end) as int),
        {{ var('polarity_default_min_weight') }}
    ) as min_weight
from settings

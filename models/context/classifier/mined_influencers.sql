-- The mined words that extend the lists: intensifiers always, and the roles for which the language has
-- no list. `polarity train` keeps a copy.
{{ config(materialized='ephemeral') }}

with influences as (
    select * from {{ ref('polarity_rules', 'influences') }}
),

listed as (
    select distinct role from influences
    where not is_mined
)

select
    phrase,
    role,
    side
from influences
where is_mined and (role = 'intensifier' or role not in (select listed.role from listed))

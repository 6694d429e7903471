-- Each theme, with its main aspect: the one that most of its statements name, if a fair share do.
{%- set least_share = 0.15 %}

with themes as (
    select * from {{ ref('polarity_rules', 'coded_themes') }}
    where theme_id = learned_id
),

statements as (
    select * from {{ ref('polarity_rules', 'statement_themes') }}
    where theme_id is not null
),

sizes as (
    select theme_id, count(*) as statement_count from statements
    group by theme_id
),

named as (
    select statements.theme_id, mentions.aspect, count(*) as mention_count
    from {{ ref('polarity_rules', 'aspect_spans') }} as mentions
    inner join statements
        on mentions.review_key = statements.review_key and mentions.statement_position = statements.position
    group by statements.theme_id, mentions.aspect
),

aspects as (
    select * from named
    qualify row_number() over (partition by theme_id order by mention_count desc, aspect asc) = 1
)

select
    themes.theme_id,
    themes.theme,
    themes.kind,
    case when aspects.mention_count >= {{ least_share }} * sizes.statement_count then aspects.aspect end
        as aspect
from themes
left join sizes on themes.theme_id = sizes.theme_id
left join aspects on themes.theme_id = aspects.theme_id

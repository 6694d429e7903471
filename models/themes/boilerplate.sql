-- The long statements that recur word for word in different texts, as a support team's replies do.
-- They are nobody's own words, so they make no theme and count towards none.
{%- set least_length, least_texts = 10, 5 %}

with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

wordings as (
    select
        statements.review_key,
        statements.position,
        tokens.text_key,
        {{ long_hash(items_from('tokens.terms', 'statements.position', 'statements.length')) }} as wording_key
    from tokens
    inner join {{ ref('polarity_rules', 'statement_kinds') }} as statements
        on tokens.review_key = statements.review_key
    where statements.length >= {{ least_length }}
),

repeated as (
    select wording_key from wordings
    group by wording_key
    having count(*) >= {{ least_texts }}
),

recurring as (
    select wording_key from wordings
    where wording_key in (select repeated.wording_key from repeated)
    group by wording_key
    having count(distinct text_key) >= {{ least_texts }}
)

select review_key, position from wordings
where wording_key in (select recurring.wording_key from recurring)

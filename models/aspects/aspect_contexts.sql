-- How often each term stands just before or after a phrase. 0 is the edge of a clause.
with uses as (
    select * from {{ ref('polarity_rules', 'aspect_uses') }}
),

phrases as (
    select * from {{ ref('polarity_rules', 'aspect_phrases') }}
    where shape not like 'n%' and shape != 'wcw'
),

matched as (
    select phrases.phrase_rank, uses.term_before, uses.term_after
    from uses
    inner join phrases on {{ same_phrase('uses', 'phrases') }}
)

select phrase_rank, true as is_before, term_before as term_code, cast(count(*) as int) as uses
from matched
group by all
union all
select phrase_rank, false as is_before, term_after as term_code, cast(count(*) as int) as uses
from matched
group by all

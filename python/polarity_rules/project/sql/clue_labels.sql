-- Compiled by dbt: edit the model, then run `make sql`. Reads: clue_features context_spans
-- Each clue's label: that of the narrowest span that touches it.
with clues as (
    select * from clue_features
),
spans as (
    select * from context_spans
),
narrowest as (
    select
        clues.sentence_key,
        clues.position,
        coalesce(spans.label, 'neutral') as label
    from clues
    left join spans
        on
            clues.sentence_key = spans.sentence_key
            and clues.span_start < spans.span_end
            and clues.span_end > spans.span_start
    qualify rank() over (
        partition by clues.sentence_key, clues.position order by spans.span_end - spans.span_start
    ) = 1
)
select
    sentence_key,
    position,
    min(label) as label
from narrowest
group by sentence_key, position
having count(distinct label) = 1 and min(label) != 'both'

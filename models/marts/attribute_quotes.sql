-- Quotes the complaints and the praise of each row of attribute_aspects.
with members as (
    {{ attributed_reviews() }}
),

quoted as (
    {{ aspect_quotes('members', ['product', 'name', 'value']) }}  -- noqa: PRS
)

select * from quoted

-- Quotes the complaints and the praise of each row of attribute_aspects.
{{ config(materialized='view') }}

with attributed as (
    {{ attributed_reviews() }}
),

mentions_in_order as (
    {{ ranked_mentions('attributed', ['product', 'name', 'value']) }}
),

quoted as (
    {{ quotes('mentions_in_order', ['product', 'name', 'value']) }}
)

select * from quoted

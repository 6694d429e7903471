-- Quotes the complaints and the praise of each row of product_aspects.
{{ config(materialized='view') }}

{{ quotes(ref('polarity_rules', 'quotable_mentions'), ['product']) }}

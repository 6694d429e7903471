-- The whole model, which is what `polarity model save` writes.
{{ config(materialized='view') }}

select * from {{ ref('polarity_rules', 'rule_entries') }}
union all
select * from {{ ref('polarity_rules', 'weight_entries') }}
union all
select * from {{ ref('polarity_rules', 'aspect_entries') }}
union all
select * from {{ ref('polarity_rules', 'request_entries') }}
union all
select * from {{ ref('polarity_rules', 'theme_entries') }}

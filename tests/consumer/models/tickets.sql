{{ config(materialized='ephemeral') }}

select ticket as review_id, body as "Text", opened_at as reviewed_at, source from main.raw_tickets

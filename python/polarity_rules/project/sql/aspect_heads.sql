-- Compiled by dbt: edit the model, then run `make sql`. Reads: aspect_codes
-- Each term that starts an entry, and the entry that it is alone.
select
    term_1 as term_code,
    max(entry_key) filter (where length = 1) as entry_key,
    bool_or(length = 1 and is_thing) as is_thing
from aspect_codes
group by all

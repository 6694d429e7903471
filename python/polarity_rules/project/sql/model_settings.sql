-- Compiled by dbt: edit the model, then run `make sql`. Reads: weight_entries
-- The model's settings, as one row.
select max(weight) as slope from weight_entries
where kind = 'setting' and entry = 'calibration'

-- Forget what some files gave. Their reviews are then derived again from what is left.
create or replace temporary table removed_loads as
select load_key from loads
where file in (select unnest(getvariable('removed_files')));

create or replace temporary table touched as
select distinct review_key from review_versions
where load_key in (from removed_loads);

delete from review_versions
where load_key in (from removed_loads);

delete from loads
where load_key in (from removed_loads);

delete from load_rejects
where file in (select unnest(getvariable('removed_files')));

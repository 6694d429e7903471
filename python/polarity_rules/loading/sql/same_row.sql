-- The same bytes hold the same reviews, row for row, however they are read. Only a new
-- --id-column reopens the question.
update arrivals set
    former_review_key = former.review_key,
    is_renamed = former.is_renamed,
    review_key = if(former.is_renamed, arrivals.version_key, former.review_key)
from (
    select
        arrivals.version_key,
        stored.review_key,
        coalesce(arrivals.id_kind = 'named', false)
        and coalesce(stored.id_kind != 'named' or stored.source_id != arrivals.source_id, true)
            as is_renamed
    from arrivals
    inner join reloads using (load_key)
    inner join stored on reloads.earlier_load = stored.load_key
    where reloads.is_same_bytes and arrivals.row_index = stored.row_index
    qualify row_number() over (
        partition by arrivals.version_key order by stored.load_key desc, stored.version_key desc
    ) = 1
) as former
where arrivals.version_key = former.version_key;

create or replace temporary view peers as
select * from stored
where (load_key, review_key) not in (
    select (earlier_load, former_review_key)
    from arrivals
    inner join reloads using (load_key)
    where is_renamed
)
union all by name
select * from arrivals;

create or replace temporary view unmatched as
select * from arrivals
where review_key = version_key;

-- Two loads overlap when they share most of the smaller one's texts, and not by chance: a few
-- short texts are in any large file.
create or replace temporary table overlapping as

with texts as (
    select distinct load_key, text_hash, is_long
    from peers
    where
        exists (
            from peers
            where coalesce(id_kind = 'number', true)
        )
        or load_key in (select unnest([load_key, earlier_load]) from reloads)
),

shares as (
    select
        later.load_key,
        earlier.load_key as earlier_load,
        count(*) as shared,
        bool_or(later.is_long) as shares_long_text
    from texts as later
    inner join texts as earlier using (text_hash)
    where
        later.load_key >= (select min(load_key) from staged_loads)
        and earlier.load_key < later.load_key
    group by all
),

sizes as (
    select load_key, count(distinct text_hash) as size
    from (
        select load_key, text_hash from review_versions
        union all
        select load_key, text_hash from arrivals
    )
    where load_key in (select unnest([load_key, earlier_load]) from shares)
    group by all
)

select
    shares.load_key,
    shares.earlier_load,
    reloads.load_key is not null as is_reload,
    shares_long_text or shared = greatest(later.size, earlier.size, 2) as is_beyond_doubt
from shares
inner join sizes as later on shares.load_key = later.load_key
inner join sizes as earlier on shares.earlier_load = earlier.load_key
left join reloads
    on shares.load_key = reloads.load_key and shares.earlier_load = reloads.earlier_load
where
    2 * shared > least(later.size, earlier.size)
    and (
        shares_long_text
        or (2 * shared >= greatest(later.size, earlier.size) and (shared > 1 or is_reload))
    );

-- The rows of an earlier load that an overlapping one still has. A rolling export drops its oldest
-- rows, which stand at one end, beyond all the long texts that the two share.
create or replace temporary table shared_rows as

with versions as (
    select load_key, row_index, text_hash, is_long from review_versions
    union all
    select load_key, row_index, text_hash, is_long from arrivals
),

earlier_rows as (
    select
        overlapping.load_key,
        overlapping.earlier_load,
        earlier.row_index,
        later.text_hash is not null as is_shared,
        min(earlier.row_index) filter (is_shared and earlier.is_long) over pair as first_shared,
        max(earlier.row_index) filter (is_shared and earlier.is_long) over pair as last_shared
    from overlapping
    inner join versions as earlier on overlapping.earlier_load = earlier.load_key
    left join (select distinct load_key, text_hash from versions) as later
        on overlapping.load_key = later.load_key and earlier.text_hash = later.text_hash
    window pair as (partition by overlapping.load_key, overlapping.earlier_load)
)

select
    load_key,
    earlier_load,
    coalesce(max(row_index + 1) filter (row_index < first_shared), 0) as first_row,
    coalesce(min(row_index) filter (row_index > last_shared), 1e18::bigint) as end_row
from earlier_rows
where not is_shared
group by all
-- Where most of the missing texts lie between those, the order says nothing.
having 2 * count(*) filter (row_index between first_shared and last_shared) < count(*);

-- Of several copies in a file that is loaded again, each is the one that stood in its place, unless
-- the file has rolled on.
update arrivals set review_key = found.review_key
from (
    select unmatched.version_key, arg_max(stored.review_key, stored.load_key) as review_key
    from unmatched
    inner join overlapping using (load_key)
    inner join stored using (row_index, text_hash)
    where
        overlapping.is_reload
        and stored.load_key = overlapping.earlier_load
        and unmatched.source_id is not distinct from stored.source_id
        and not unmatched.is_renamed
        and (overlapping.load_key, overlapping.earlier_load) not in (
            select (load_key, earlier_load) from shared_rows
        )
        and changed_cells(unmatched, stored) = 0
    group by all
) as found
where arrivals.version_key = found.version_key;

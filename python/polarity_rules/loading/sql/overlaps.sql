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

-- Of several copies in a file that is loaded again, each is the one that stood in its place.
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
        and changed_cells(unmatched, stored) = 0
    group by all
) as found
where arrivals.version_key = found.version_key;

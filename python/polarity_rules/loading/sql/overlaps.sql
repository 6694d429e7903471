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

-- A rolling export drops its oldest rows, which stand at one end. So where two loads have their shared
-- rows in one order, a row beyond those is gone, unless the later load has its text at that end too.
create or replace temporary table dropped_rows as

with versions as (
    select *, count(*) over (partition by load_key, text_hash) = 1 as is_single
    from (
        select load_key, row_index, text_hash, is_long from review_versions
        union all
        select load_key, row_index, text_hash, is_long from arrivals
    )
    where load_key in (select unnest([load_key, earlier_load]) from overlapping)
),

-- A short text could be a stranger's, unless it has moved as far as its neighbour.
pairs as (
    select
        overlapping.load_key,
        overlapping.earlier_load,
        earlier.row_index as old_row,
        later.row_index as new_row,
        new_row - old_row as shift,
        later.is_long or shift in (lag(shift) over by_row, lead(shift) over by_row) as is_anchor
    from overlapping
    inner join versions as earlier on overlapping.earlier_load = earlier.load_key
    inner join versions as later
        on overlapping.load_key = later.load_key and earlier.text_hash = later.text_hash
    where earlier.is_single and later.is_single
    window by_row as (partition by overlapping.load_key, overlapping.earlier_load order by earlier.row_index)
),

spans as (
    select
        load_key,
        earlier_load,
        min(old_row) as old_first,
        max(old_row) as old_last,
        min(new_row) as new_first,
        max(new_row) as new_last
    from pairs
    where is_anchor
    group by all
    having list(new_row order by old_row) = list(new_row order by new_row)
),

old_ends as (
    select
        spans.load_key,
        spans.earlier_load,
        versions.row_index,
        versions.text_hash,
        versions.row_index < old_first as is_top
    from spans
    inner join versions on spans.earlier_load = versions.load_key
    where versions.row_index not between old_first and old_last and not versions.is_long
),

new_texts as (
    select
        spans.load_key,
        spans.earlier_load,
        versions.text_hash,
        count(*) filter (versions.row_index < new_first) as at_top,
        count(*) filter (versions.row_index > new_last) as at_bottom
    from spans
    inner join versions using (load_key)
    where not versions.is_long
    group by all
)

select load_key, earlier_load, row_index
from old_ends
inner join new_texts using (load_key, earlier_load, text_hash)
qualify row_number() over (
    partition by load_key, earlier_load, text_hash, is_top order by if(is_top, -row_index, row_index)
) > if(is_top, at_top, at_bottom);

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
            select (load_key, earlier_load) from dropped_rows
        )
        and changed_cells(unmatched, stored) = 0
    group by all
) as found
where arrivals.version_key = found.version_key;

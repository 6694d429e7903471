-- In a file that is loaded again, a row that stands where one has gone is its correction, if it
-- has the same text or differs in nothing else.
update arrivals set review_key = found.review_key
from (
    with revised as (
        select * from overlapping
        where is_reload and load_key in (select load_key from unmatched)
    ),

    shifts as (
        select
            arrivals.version_key,
            arrivals.load_key,
            arrivals.row_index,
            revised.earlier_load,
            revised.is_beyond_doubt,
            min(stored.row_index) - arrivals.row_index as shift
        from arrivals
        inner join revised using (load_key)
        left join stored
            on revised.earlier_load = stored.load_key and stored.review_key = arrivals.review_key
        group by
            arrivals.version_key, arrivals.load_key, arrivals.row_index,
            revised.earlier_load, revised.is_beyond_doubt
    ),

    -- A row has moved as far as the nearest matched row above it, or else below it.
    places as (
        select
            version_key,
            earlier_load,
            row_index + coalesce(
                last_value(shift ignore nulls) over (pair order by row_index),
                first_value(shift ignore nulls) over (
                    pair order by row_index rows between current row and unbounded following
                ),
                0
            ) as former_row
        from shifts
        window pair as (partition by load_key, earlier_load)
        qualify is_beyond_doubt or 2 * count(shift) over pair >= count(*) over pair
    ),

    gone as (
        select stored.*
        from stored
        inner join revised on revised.earlier_load = stored.load_key
        anti join arrivals
            on revised.load_key = arrivals.load_key and stored.review_key = arrivals.review_key
        where not stored.is_corrected
    )

    select unmatched.version_key, arg_max(gone.review_key, gone.load_key) as review_key
    from unmatched
    inner join places using (version_key)
    inner join gone on places.earlier_load = gone.load_key and places.former_row = gone.row_index
    where
        (unmatched.text_hash = gone.text_hash or changed_cells(unmatched, gone) = 1)
        and not unmatched.is_renamed
        and (
            not differ(unmatched.source_id, gone.source_id)
            or (unmatched.id_kind = 'number' and unmatched.row_index != gone.row_index)
        )
    group by unmatched.version_key
    qualify row_number() over (
        partition by arg_max(gone.review_key, gone.load_key) order by unmatched.version_key
    ) = 1
) as found
where arrivals.version_key = found.version_key;

-- Keep out the arrivals that would bring an erased review back as a new one.
create or replace temporary table erased_arrivals as

with stored_ids as (
    select distinct source_id, review_key from stored
    where has_id(stored)
),

-- Two shops may number their reviews alike, unless the file's other ids are the stored reviews'.
familiar_loads as (
    select arrivals.load_key
    from arrivals
    inner join stored_ids using (source_id)
    group by arrivals.load_key
    having avg((arrivals.review_key = stored_ids.review_key)::integer) > 1 / 3
),

claims as (
    select
        load_key,
        review_key,
        unnest([
            if(
                id_kind = 'named' or (id_kind = 'own' and not is_short_id(source_id))
                or load_key in (from familiar_loads),
                by_id(arrivals), null
            ),
            by_id_and_text(arrivals),
            by_content(arrivals, false),
            if(has_id(arrivals), null, by_content(arrivals, true))
        ]) as fingerprint
    from arrivals
    where review_key in (select version_key from arrivals)
),

erasures as (
    select fingerprint, count(*) as review_count from erased_reviews
    group by all
)

-- Of a file's identical rows, only as many were erased.
select review_key
from claims
inner join erasures using (fingerprint)
qualify dense_rank() over (partition by load_key, fingerprint order by review_key) <= review_count;

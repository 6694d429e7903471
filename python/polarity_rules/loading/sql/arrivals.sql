-- The rows that can be loaded, each with what its id is worth. Each starts as its own review.
create or replace temporary view accepted as
select * from staged
where reject_reason is null;

create or replace temporary table repeated_ids as

with repeated as (
    select load_key, source_id
    from accepted
    where source_id is not null
    group by all
    having count(*) > 1
),

by_product as (
    select load_key, source_id, count(*) as row_count, count(distinct text_hash) as text_count
    from accepted
    semi join repeated using (load_key, source_id)
    group by load_key, source_id, product
)

select load_key, source_id, sum(row_count) as row_count, max(text_count) as text_count
from by_product
group by all;

create or replace temporary table arrivals as

with ids as (
    select
        load_key,
        count(source_id) as row_count,
        count(try_cast(source_id as uuid)) as uuids,
        count(number) as numbers,
        min(number) as lowest,
        max(number) as highest
    from (
        select
            *,
            case when regexp_full_match(source_id, '\d+(\.0)?') then try_cast(source_id as double) end
                as number
        from accepted
    )
    group by all
),

repeats as (
    select
        load_key,
        sum(row_count - 1) as extra_rows,
        count(*) filter (text_count > 1) as shared_ids
    from repeated_ids
    group by all
),

kinds as (
    select
        load_key,
        row_count - coalesce(extra_rows, 0) as id_count,
        case
            when id_kind = 'named' then 'named'
            -- A column in which many ids have several texts is a product's or a user's.
            when 2 * shared_ids > id_count then null
            when id_kind = 'plain' and shared_ids > greatest(1, id_count / 10) then null
            -- Row numbers start low, or run on from an earlier page with few gaps.
            when
                numbers = row_count and (
                    lowest < 10000
                    or (lowest < 1000000 and id_count > 1 and highest - lowest < 2 * id_count)
                )
                then 'number'
            when uuids = row_count then 'own'
            else id_kind
        end as kind
    from staged_loads
    inner join ids using (load_key)
    left join repeats using (load_key)
)

select
    accepted.* exclude (line, reject_reason),
    case
        -- What exports and spreadsheets leave where an id is missing or was mangled.
        when
            source_id is null
            or regexp_full_match(source_id, '(?i)n/?a|null|none|nan|unknown|-+|\?|#.*[?!a]|\d(\.\d+)?e\+\d+')
            then null
        -- No review has this many versions in one file, and comparing them all would be slow.
        when row_count > 100 then null
        when kind != 'named' and text_count > if(kind = 'own', 3, 1) then null
        else kind
    end as id_kind,
    version_key as review_key,
    -- The review that this row gave when the same bytes were last read.
    null::bigint as former_review_key,
    false as is_renamed
from accepted
inner join kinds using (load_key)
left join repeated_ids using (load_key, source_id);

create or replace temporary table reloads as
select
    staged_loads.load_key,
    loads.load_key as earlier_load,
    coalesce(staged_loads.digest = loads.digest, false) as is_same_bytes,
    staged_loads.settles_ratings
from staged_loads
inner join loads using (file);

-- The stored versions that any arrival could be the same as.
create or replace temporary table stored as
select * from review_versions
where
    text_hash in (select text_hash from arrivals)
    or source_id in (select source_id from arrivals)
    or load_key in (select earlier_load from reloads);

-- What each touched review is now: its first version, with empty cells filled from the others.
create or replace temporary table outcomes as

with dated as (
    select
        *,
        -- A row with no date is as late as the rows that were loaded before it.
        coalesce(
            revised_at,
            reviewed_at,
            max(coalesce(revised_at, reviewed_at)) over (
                partition by review_key order by precedence
            )
        ) as latest
    from review_versions
    where review_key in (from touched) and not is_corrected
),

ranked as (
    select
        *,
        row_number() over (
            partition by review_key order by latest desc nulls last, precedence desc
        ) as rank
    from dated
)

select
    review_key as old_key,
    arg_min(text_hash, rank) as text_hash,
    arg_min(has_current_text, rank) as keeps_text,
    arg_min(stars, rank) as stars,
    arg_min(product, rank) as product,
    arg_min(reviewed_at, rank) as reviewed_at,
    arg_min(author, rank) as author,
    -- Row numbers move, so the first id stands.
    arg_min(source_id, precedence) as source_id,
    arg_min(source_id, precedence) filter (id_kind is not null) as wanted_id,
    all_overlaid(list(extra order by rank)) as extra
from ranked
group by all;

create or replace temporary table known_ids as
select review_key as old_key, review_id from reviews
where review_key in (from touched)
union
select review_key, review_id from review_history
where review_key in (from touched);

-- The texts that must move: between `reviews` and `review_history`, or from the spool to the latter.
create or replace temporary table moved_texts as
select review_key as old_key, md5(text)::uuid as text_hash, text
from review_history
where review_key in (from touched)
union
select review_key as old_key, md5(text)::uuid as text_hash, text
from reviews
where review_key in (
    from touched
    except
    select old_key from outcomes
    where keeps_text
);

create or replace temporary table spooled_texts as
select review_key as old_key, text_hash, min(version_key) as version_key
from added
anti join (select old_key as review_key, text_hash from moved_texts) using (review_key, text_hash)
anti join (
    select old_key as review_key, text_hash from outcomes
    where keeps_text
)
    using (review_key, text_hash)
where not is_alone
group by all;

-- The rows that are written afresh, each under a key that no review has had.
create or replace temporary table entering as
select
    outcomes.* exclude (keeps_text),
    known_ids.review_id,
    spooled_texts.version_key,
    coalesce(
        spooled_texts.version_key,
        getvariable('last_key') + row_number() over (order by old_key)
    ) as review_key
from outcomes
left join known_ids using (old_key)
left join spooled_texts using (old_key, text_hash)
where not keeps_text
union all by name
select
    version_key as old_key, version_key, review_key,
    text_hash, stars, product, reviewed_at, author, source_id, extra,
    if(id_kind is null, null, source_id) as wanted_id
from added
where is_alone;

create or replace temporary table updating as
select outcomes.*
from outcomes
inner join reviews on outcomes.old_key = reviews.review_key
where keeps_text and (
    outcomes.stars is distinct from reviews.stars
    or outcomes.product is distinct from reviews.product
    or outcomes.reviewed_at is distinct from reviews.reviewed_at
    or outcomes.source_id is distinct from reviews.source_id
    or outcomes.extra is distinct from reviews.extra
);

create or replace temporary table leaving as
select review_key from reviews
where review_key in (
    from touched
    except
    select old_key from outcomes
    where keeps_text
);

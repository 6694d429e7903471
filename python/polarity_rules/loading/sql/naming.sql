-- A new review takes its file's id if no other review has that, or else one made from its content.
create or replace temporary table named as

with taken as (
    select review_id from reviews
    union all
    select review_id from review_history
    union all
    select review_id from known_ids
    where old_key in (select old_key from entering)
),

first_claims as (
    select min(review_key) as review_key
    from entering
    where
        review_id is null and wanted_id is not null
        and wanted_id not in (from taken semi join entering on taken.review_id = entering.wanted_id)
    group by wanted_id
),

claimed as (
    select
        entering.* replace (
            coalesce(review_id, if(first_claims.review_key is null, null, wanted_id)) as review_id
        )
    from entering
    left join first_claims using (review_key)
),

fingerprints as (
    select
        review_key,
        md5(concat(
            stars, '|', reviewed_at, '|', author, '|', md5(product), replace(text_hash::text, '-', '')
        ))::uuid as fingerprint
    from claimed
    where review_id is null
),

made as (
    select
        review_key,
        left(md5(concat(
            fingerprint, row_number() over (partition by fingerprint order by review_key)
        )), 16) as made_id
    from fingerprints
),

used as (
    select review_id from (
        from taken
        union all
        select review_id from claimed
    )
    where review_id in (select made_id from made)
)

select
    claimed.* exclude (author) replace (
        case
            when review_id is not null then review_id
            when made_id in (from used) then left(md5(concat(made_id, review_key)), 16)
            else made_id
        end as review_id
    )
from claimed
left join made using (review_key)
order by version_key;

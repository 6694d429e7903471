-- Decide for each row of a file whether it is new, already present, or replaces a stored review.
create or replace temporary table verdicts as

with incoming as (
    select
        *,
        case when getvariable('ids_are_own') then source_id end as own_id
    from arrivals
    where reject_reason is null
),

stored as (
    select
        review_identities.*,
        reviews.review_id,
        reviews.product
    from review_identities
    inner join reviews on review_identities.review_key = reviews.review_key
),

-- The same id under another product is a collision, not an edit.
same_id as (
    select
        incoming.row_index,
        stored.review_key,
        stored.review_id,
        incoming.fingerprint != stored.fingerprint as is_edited
    from incoming
    inner join stored on incoming.own_id = stored.own_id
    where coalesce(incoming.product = stored.product, true)
    qualify
        count(*) over (partition by incoming.row_index) = 1
        or incoming.product is not distinct from stored.product
),

-- Two files overlap when they share most of what the smaller one says.
overlapping_files as (
    select review_files.file
    from review_files
    inner join stored on review_files.review_key = stored.review_key
    group by all
    having
        2 * count(distinct stored.fingerprint) filter (
            stored.fingerprint in (select incoming.fingerprint from incoming)
        ) > least(
            count(distinct stored.fingerprint),
            (select count(distinct incoming.fingerprint) from incoming)
        )
),

-- Copies are numbered, so that two people's identical reviews pair off one to one.
incoming_copies as (
    select
        incoming.*,
        row_number() over (partition by incoming.fingerprint order by incoming.row_index)
            as copy_number
    from incoming
    anti join same_id on incoming.row_index = same_id.row_index
),

unmatched as (
    select
        stored.*,
        stored.review_key in (
            select review_files.review_key from review_files
            inner join overlapping_files on review_files.file = overlapping_files.file
        ) as is_in_overlap
    from stored
    anti join same_id on stored.review_key = same_id.review_key
    where stored.own_id is null or not getvariable('ids_are_own')
),

stored_copies as (
    select
        *,
        row_number() over (partition by fingerprint order by is_in_overlap desc, review_key asc)
            as copy_number
    from unmatched
),

-- A bare "Great app" in an unrelated file is someone else's.
same_content as (
    select
        incoming_copies.row_index,
        stored_copies.review_key,
        stored_copies.review_id,
        false as is_edited
    from incoming_copies
    inner join stored_copies
        on
            incoming_copies.fingerprint = stored_copies.fingerprint
            and incoming_copies.copy_number = stored_copies.copy_number
    where incoming_copies.is_distinctive or stored_copies.is_in_overlap
),

matches as (
    select * from same_id
    union all
    select * from same_content
),

named as (
    select
        incoming.*,
        matches.is_edited,
        matches.review_id as stored_id,
        coalesce(matches.review_key, incoming.new_key) as review_key,
        case when getvariable('ids_are_unique') then incoming.source_id end as first_choice,
        left(md5(concat(incoming.fingerprint, incoming_copies.copy_number)), 16) as second_choice
    from incoming
    left join matches on incoming.row_index = matches.row_index
    left join incoming_copies on incoming.row_index = incoming_copies.row_index
)

select
    row_index,
    review_key,
    new_key,
    own_id,
    fingerprint,
    extra,
    case
        when stored_id is null then 'new'
        when is_edited then 'replaced'
        else 'present'
    end as verdict,
    case
        when stored_id is not null then stored_id
        when first_choice is not null and first_choice not in (select stored.review_id from stored)
            then first_choice
        when second_choice not in (select stored.review_id from stored) then second_choice
        else left(md5(concat(second_choice, review_key)), 16)
    end as review_id
from named
order by row_index

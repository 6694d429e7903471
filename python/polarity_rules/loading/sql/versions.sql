-- Record what each file gave, in `review_versions`, and list in `touched` the reviews to derive.

-- Where a file says again what it said before, or corrects that, its empty cells keep their values.
create or replace temporary table restatements as

with compared as (
    select
        arrival,
        former,
        reloads.is_same_bytes,
        is_same_bytes and settles_ratings and arrival.stars is null and former.stars is not null
            as is_unrated,
        changed_cells(arrival, former) + is_unrated::integer as changes,
        overlaid(former.extra, arrival.extra) as extra
    from arrivals as arrival
    inner join reloads using (load_key)
    inner join stored as former
        on
            reloads.earlier_load = former.load_key
            and coalesce(arrival.former_review_key, arrival.review_key) = former.review_key
    qualify row_number() over (
        partition by arrival.version_key
        order by
            former.load_key desc, former.is_corrected asc, changes asc,
            abs(former.row_index - arrival.row_index) asc
    ) = 1
)

select
    arrival.version_key,
    arrival.load_key,
    arrival.row_index,
    former.version_key as former_key,
    former.review_key as former_review_key,
    changes = 0 and not extras_differ(arrival.extra, former.extra) as is_agreed,
    arrival.is_renamed,
    -- Each row has a version to itself, by which the same bytes find it again.
    is_agreed and not arrival.is_renamed and row_number() over (
        partition by former.version_key
        order by changes, abs(former.row_index - arrival.row_index), arrival.version_key
    ) = 1 as is_repeated,
    if(
        arrival.text_hash = former.text_hash and not differ(arrival.stars, former.stars),
        former.precedence, arrival.version_key
    ) as precedence,
    (former.id_kind = 'named' and coalesce(arrival.id_kind, '') != 'named')
    or arrival.source_id is null as keeps_id,
    if(keeps_id, former.source_id, arrival.source_id) as source_id,
    if(keeps_id, former.id_kind, arrival.id_kind) as id_kind,
    if(is_unrated, null, coalesce(arrival.stars, former.stars)) as stars,
    coalesce(arrival.product, former.product) as product,
    coalesce(arrival.reviewed_at, former.reviewed_at) as reviewed_at,
    coalesce(arrival.revised_at, former.revised_at) as revised_at,
    coalesce(arrival.author, former.author) as author,
    compared.extra,
    former.is_corrected
    or coalesce(compared.extra, '') != coalesce(former.extra, '')
    or list_bool_or([
        former.source_id is null and arrival.source_id is not null,
        former.stars is null and arrival.stars is not null,
        former.product is null and arrival.product is not null,
        former.reviewed_at is null and arrival.reviewed_at is not null,
        former.revised_at is null and arrival.revised_at is not null
    ]) as adds_cells
from compared
-- A row that differs more is another version, and its date decides.
where is_same_bytes or changes <= 1
-- So is one whose former self is still in the file.
qualify changes = min(changes) over (partition by former.version_key);

-- Rows that have no text in the column that is now read as the text.
create or replace temporary table withdrawn as
select stored.version_key, stored.review_key
from staged
inner join reloads using (load_key)
inner join stored on reloads.earlier_load = stored.load_key and staged.row_index = stored.row_index
where
    reloads.is_same_bytes and staged.reject_reason like 'no text%' and not stored.is_corrected;

create or replace temporary table added as

with fresh as (
    select
        arrivals.* exclude (former_review_key, is_renamed),
        version_key as precedence
    from arrivals
    anti join restatements using (version_key)
    union all by name
    select
        restatements.* exclude (
            former_key, former_review_key, is_agreed, is_renamed, is_repeated, keeps_id, adds_cells
        ),
        arrivals.review_key,
        arrivals.text_hash,
        arrivals.is_long
    from restatements
    inner join arrivals using (version_key)
    where not is_repeated
)

-- Most rows are the only version of a new review, and leave nothing to derive.
select
    *,
    review_key not in (
        select review_key from arrivals
        where review_key != version_key)
        as is_alone
from fresh;

insert into review_versions by name
select
    added.* exclude (is_alone),
    is_alone or shown.review_key is not null as has_current_text,
    false as is_corrected
from added
left join (
    select distinct review_key, text_hash from review_versions
    where has_current_text and review_key in (
        select review_key from added
        where not is_alone
    )
) as shown using (review_key, text_hash);

-- A stored review whose versions are all alike stays as it is.
create or replace temporary table touched as
select review_key from review_versions
where
    review_key in (
        select review_key from added
        where not is_alone
    )
group by all
having
    not bool_and(has_current_text and not is_corrected)
    or min(hash(stars, product, reviewed_at, extra, source_id is null))
    < max(hash(stars, product, reviewed_at, extra, source_id is null))
union
select former_review_key from restatements
where adds_cells or not is_repeated
union
select review_key from withdrawn;

update review_versions set load_key = restatements.load_key, row_index = restatements.row_index
from restatements
where review_versions.version_key = former_key and is_repeated;

update review_versions set
    source_id = restatements.source_id,
    id_kind = restatements.id_kind,
    stars = restatements.stars,
    product = restatements.product,
    reviewed_at = restatements.reviewed_at,
    revised_at = restatements.revised_at,
    author = restatements.author,
    extra = restatements.extra,
    is_corrected = false
from restatements
where
    review_versions.version_key = former_key and is_repeated and (
        adds_cells
        or review_versions.source_id is distinct from restatements.source_id
        or review_versions.id_kind is distinct from restatements.id_kind
        or review_versions.author is distinct from restatements.author
    );

update review_versions set is_corrected = true
where version_key in (
    select former_key from restatements
    where not is_agreed
    union all
    select version_key from withdrawn
);

delete from review_versions
where version_key in (
    select former_key from restatements
    where is_agreed and restatements.is_renamed
);

insert into loads select load_key, file, digest from staged_loads;

delete from loads
where
    load_key in (select earlier_load from reloads)
    and load_key not in (select load_key from review_versions);

delete from load_rejects
where file in (select file from staged_loads);

insert into load_rejects
select file, line, reject_reason
from staged
inner join staged_loads using (load_key)
where reject_reason is not null
order by version_key;

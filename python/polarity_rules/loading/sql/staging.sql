-- The tables that hold a load's rows until they are merged, and what later steps share.
create or replace temporary table staged_loads (
    load_key integer,
    file text,
    digest text,
    -- What the id column's name, or --id-column, promises: named, own or plain.
    id_kind text,
    -- Whether an option says what the ratings are, so that a missing one is meant.
    settles_ratings boolean
);

create or replace temporary table staged (
    version_key bigint,
    load_key integer,
    row_index bigint,
    line bigint,
    source_id text,
    stars integer,
    product text,
    reviewed_at timestamp,
    revised_at timestamp,
    author text,
    extra text,
    reject_reason text,
    text_hash uuid,
    is_long boolean
);

-- An empty cell differs from nothing.
create or replace temporary macro differ(a, b) as coalesce(a != b, false);

-- Another source may well use such an id too.
create or replace temporary macro is_short_id(id) as length(id) < 8 or regexp_full_match(id, '\D*0*\d{1,6}');

create or replace temporary macro changed_cells(a, b) as (
    differ(a.text_hash, b.text_hash)::integer
    + differ(a.stars, b.stars)::integer
    + differ(a.product, b.product)::integer
    + differ(a.reviewed_at, b.reviewed_at)::integer
    + differ(a.revised_at, b.revised_at)::integer
    + differ(a.author, b.author)::integer
);

-- The kept columns of `top`, and those of `bottom` where it has none.
create or replace temporary macro overlaid(bottom, top) as case
    when bottom is null or top is null or bottom = top then coalesce(top, bottom)
    when json_merge_patch(bottom, json_merge_patch('{}', top)) = json(bottom) then bottom
    else json_merge_patch(bottom, json_merge_patch('{}', top))::text
end;

create or replace temporary macro extras_differ(a, b) as case
    when a is null or b is null or a = b then false
    else not json_contains(overlaid(a, b), json_merge_patch('{}', a))
end;

create or replace temporary macro all_overlaid(extras) as
list_reduce(extras, lambda top, bottom: overlaid(bottom, top));  -- noqa: PRS

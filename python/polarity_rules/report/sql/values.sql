-- Each product's values of the kept columns: the newest version first, and other values by size.
with versions as (
    select distinct kept from page_values
    where is_version
),

numbered as (
    select
        *,
        if(kept in (select versions.kept from versions), value, null) as version
    from segments
    where kept is not null
)

select
    product,
    kept,
    value,
    segment,
    reviews,
    rated,
    stars,
    negative,
    cast(first_day as text) as first_day,
    cast(last_day as text) as last_day
from numbered
order by
    product asc,
    kept asc,
    -- 1.10 follows 1.9, and 2.0 follows 2.0-beta3.
    cast(regexp_extract_all(regexp_extract(version, '\d+(\.\d+)*'), '\d+') as double[]) desc,
    regexp_matches(version, '(?i)\d[-_. ]?(alpha|beta|rc|pre|dev)') asc,
    cast(regexp_extract_all(version, '\d+') as double[]) desc,
    if(version is null, null, numbered.first_day) desc,
    reviews desc,
    value asc

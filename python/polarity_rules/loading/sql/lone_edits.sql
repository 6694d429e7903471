-- One or two short ids that clash in a file are edits, if each has one review to edit.
-- More are another source's numbering.
update arrivals set review_key = found.review_key
from (
    with clashes as (
        select * from judged
        where trust = 'short' and not is_same
    ),

    edits as (
        select unnest(list(version_key)) as version_key
        from (select distinct load_key, version_key from clashes)
        group by load_key
        having count(*) <= 2
    )

    select version_key, min(review_key) as review_key
    from clashes
    semi join edits using (version_key)
    where is_unmatched and not is_other_author
    group by all
    having count(distinct review_key) filter (review_key not in (from edits)) = 1
) as found
where arrivals.version_key = found.version_key;

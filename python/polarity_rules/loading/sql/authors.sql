-- Each review's author: that of its file's author column, or else of the first kept column that names one.
delete from review_authors;

insert into review_authors

with claims as (
    select review_key, author, 0 as preference
    from review_versions
    where author is not null and has_current_text
    union all
    select
        review_key,
        lower(trim(value)) as author,
        list_position(getvariable('author_columns'), name) as preference
    from review_attributes
    where list_contains(getvariable('author_columns'), name)
),

totals as (
    select count(*) as review_count from reviews
),

-- A name on this many reviews is a site's word for nobody, or a shop's own address.
people as (
    select author
    from claims
    cross join totals
    where author not in (select unnest(getvariable('nobody')))
    group by author, review_count
    having count(distinct review_key) <= least(greatest(50, sqrt(review_count)), review_count / 2)
)

select
    review_key,
    (md5_number_lower(arg_min(author, (preference, author))) >> 1)::bigint as author_key
from claims
semi join people using (author)
semi join reviews using (review_key)
group by review_key;

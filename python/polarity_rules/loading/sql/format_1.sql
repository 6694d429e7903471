-- Fill the tables that format 2 adds. Format 1 kept one version of a review, and no row's place.
insert into loads
select row_number() over (order by min(review_key), file) as load_key, file, null as digest
from review_files
group by file;

insert into review_versions by name
select
    review_key,
    row_number() over (order by load_key, review_key) as version_key,
    version_key as precedence,
    load_key,
    row_number() over (partition by load_key order by review_key) as row_index,
    coalesce(own_id, reviews.source_id) as source_id,
    case
        when own_id is not null then 'own'
        when regexp_full_match(reviews.source_id, '\d{1,6}(\.0)?') then 'number'
        when reviews.source_id = review_id then 'plain'
    end as id_kind,
    stars,
    product,
    reviewed_at,
    extra,
    md5(text) as text_hash,
    strlen(text) >= getvariable('long_text') as is_long,
    true as has_current_text,
    false as is_corrected
from review_files
inner join loads using (file)
inner join reviews using (review_key)
inner join review_identities using (review_key)
where not is_superseded;

-- With the oversize texts last, the next copy of the file compresses the others.
create temporary table oversize_reviews as
select * from reviews
where strlen(text) >= getvariable('oversize_text');

delete from reviews
where review_key in (select review_key from oversize_reviews);

insert into reviews select * from oversize_reviews;

drop table oversize_reviews;

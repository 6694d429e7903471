-- Count the arrivals that are new reviews, that change what is known of one, and that do not.
with matched as (
    select * from added
    where review_key != version_key
),

earlier as (
    select
        review_versions.version_key, review_key, review_versions.text_hash,
        reviews.stars, reviews.product, reviews.reviewed_at
    from review_versions
    inner join reviews using (review_key)
    where
        has_current_text and review_key in (select review_key from matched)
        and load_key < (select min(load_key) from staged_loads)
    union
    select min(version_key) as version_key, review_key, text_hash, stars, product, reviewed_at
    from arrivals
    where review_key in (select review_key from matched)
    group by all
),

edits as (
    select version_key
    from matched
    anti join earlier
        on
            matched.review_key = earlier.review_key
            and matched.text_hash = earlier.text_hash
            and matched.version_key > earlier.version_key
            and (matched.stars is null or matched.stars = earlier.stars)
            and (matched.product is null or matched.product = earlier.product)
            and (matched.reviewed_at is null or matched.reviewed_at = earlier.reviewed_at)
    union
    select version_key from restatements
    where adds_cells or is_renamed or not is_agreed
)

select
    case
        when review_key = version_key and not is_renamed then 'new'
        when version_key in (from edits) then 'edit'
        else 'present'
    end as verdict,
    count(*) as row_count
from arrivals
group by all

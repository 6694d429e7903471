-- Finish the touched reviews, and list each version that contradicts what its review is now.
insert into reviews by name
select review_id, stars, text, product, reviewed_at, source_id, extra, review_key
from named
inner join moved_texts using (old_key, text_hash)
where version_key is null;

update reviews set
    stars = updating.stars,
    product = updating.product,
    reviewed_at = updating.reviewed_at,
    source_id = updating.source_id,
    extra = updating.extra
from updating
where reviews.review_key = updating.old_key;

delete from review_history
where review_key in (from touched);

create or replace temporary table displaced as

with contradicting as (
    select
        versions.review_key as old_key,
        versions.text_hash,
        versions.stars,
        versions.product,
        versions.reviewed_at,
        versions.extra,
        arg_min(versions.source_id, versions.precedence) as source_id,
        arg_min(loads.file, versions.precedence) as file
    from review_versions as versions
    inner join loads using (load_key)
    left join outcomes on versions.review_key = outcomes.old_key
    where
        versions.review_key in (from touched) and (
            versions.text_hash is distinct from outcomes.text_hash
            or versions.stars != coalesce(outcomes.stars, 0)
            or differ(versions.product, outcomes.product)
            or differ(versions.reviewed_at, outcomes.reviewed_at)
            or extras_differ(versions.extra, outcomes.extra)
        )
    group by all
)

select
    contradicting.*,
    coalesce(named.review_id, known_ids.review_id) as review_id,
    coalesce(named.review_key, old_key) as review_key,
    coalesce(contradicting.text_hash = outcomes.text_hash, false) as has_current_text
from contradicting
left join named using (old_key)
left join known_ids using (old_key)
left join outcomes using (old_key);

insert into review_history by name
select displaced.* exclude (old_key, text_hash, has_current_text), moved_texts.text
from displaced
inner join moved_texts using (old_key, text_hash)
where not has_current_text
union all by name
select displaced.* exclude (old_key, text_hash, has_current_text), reviews.text
from displaced
inner join reviews using (review_key)
where has_current_text;

update review_versions set
    review_key = coalesce(named.review_key, touched.review_key),
    has_current_text = text_hash_now is not distinct from review_versions.text_hash
from touched
left join named on touched.review_key = named.old_key
left join (select old_key, text_hash as text_hash_now from outcomes) as now
    on touched.review_key = now.old_key
where review_versions.review_key = touched.review_key and (
    named.review_key is not null or text_hash_now is null
);

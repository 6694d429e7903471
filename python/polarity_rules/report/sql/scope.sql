-- Numbers the products, themes and kept columns that the page has. Product 0 stands for all the reviews.
create or replace temp table page_products as
with sizes as (
    select product as name, count(*) as size, count(*) over () as name_count from chosen
    group by product
)

select 0 as product, any_value(name) filter (where name_count = 1) as name from sizes
union all
select cast(row_number() over (order by size desc, name asc) as int) as product, name from sizes
where name is not null and name_count > 1
qualify product <= getvariable('most_products');

create or replace temp table page_reviews as
select
    chosen.review_key,
    coalesce(page_products.product, 0) as owner,
    chosen.stars,
    cast(chosen.reviewed_at as date) as day,
    review_scores.label = 'negative' as is_negative,
    chosen_keys.is_unhappy
from chosen
inner join chosen_keys on chosen.review_key = chosen_keys.review_key
inner join review_scores on chosen.review_key = review_scores.review_key
left join page_products on chosen.product = page_products.name;

create or replace temp table page_themes as
select
    cast(row_number() over (order by count(*) desc, themes.theme_id asc) - 1 as int) as theme,
    themes.theme_id,
    any_value(themes.theme) as name,
    coalesce(any_value(themes.kind), 'topic') as kind
from review_themes
inner join page_reviews on review_themes.review_key = page_reviews.review_key
inner join themes on review_themes.theme_id = themes.theme_id
group by themes.theme_id
order by count(*) desc, themes.theme_id asc
limit getvariable('most_themes');

create or replace temp table page_marks as
select
    review_themes.review_key,
    page_themes.theme,
    page_themes.kind,
    review_themes.position,
    review_themes.length,
    review_themes.clarity,
    review_themes.text_key
from review_themes
inner join page_themes on review_themes.theme_id = page_themes.theme_id
where review_themes.review_key in (select page_reviews.review_key from page_reviews);

-- A column whose values hardly repeat would split nothing, and a long value is a text and no category.
create or replace temp table page_values as
with kept as (
    select review_key, name, value from review_attributes
    where
        review_key in (select page_reviews.review_key from page_reviews)
        and name not in (select identifying_columns.name from identifying_columns)
        and length(value) <= 60
),

usable as (
    select
        name,
        regexp_matches(name, '(?i)versi[oó]n|versão|(^|[^a-z])(build|release)($|[^a-z])|firmware')
        or avg(cast(regexp_matches(value, '^(?i)(v\d|\d{1,3}\.\d+\.\d+$)') as int)) > 0.5 as is_version,
        cast(row_number() over (order by is_version desc, count(*) desc, name asc) - 1 as int) as kept
    from kept
    group by name
    having is_version or count(distinct value) between 2 and count(*) / 5
)

select kept.review_key, usable.kept, usable.name, usable.is_version, kept.value
from kept
inner join usable on kept.name = usable.name
where usable.kept < getvariable('most_columns');

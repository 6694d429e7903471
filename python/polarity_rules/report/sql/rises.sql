-- Each rise, under its own product and under all. Open ones are kept first, and then the surest.
create or replace temp table page_rises as
with owned as (
    select
        coalesce(page_products.product, 0) as owner,
        page_themes.theme,
        found.* exclude (product, theme)
    from found_rises as found
    inner join page_themes on found.theme_id = page_themes.theme_id
    left join page_products on found.product = page_products.name
    where page_products.product is not null or found.product is null
),

shown as (
    select 0 as product, * from owned
    union all
    select owner as product, * from owned
    where owner > 0
)

select *, count(*) over (partition by product) as total from shown
qualify row_number() over (partition by product order by ended_on is null desc, z desc, change_id asc) <= 150;

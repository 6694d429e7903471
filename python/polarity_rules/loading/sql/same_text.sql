-- The rows among which content must decide, as `copies.Row`, one text after another.
with marked as (
    select
        *,
        review_key in (
            select review_key from peers
            where id_kind != 'number'
        ) as has_id
    from peers
    where text_hash in (select text_hash from unmatched)
),

contested as (
    select text_hash
    from marked
    group by all
    having min(load_key) < max(load_key) and not bool_and(has_id)
)

select
    hash(text_hash) as text,
    load_key,
    review_key,
    review_key = version_key and load_key >= (select min(load_key) from staged_loads) as is_open,
    has_id,
    is_long,
    row_index,
    stars,
    if(product is null, null, hash(product)) as product,
    epoch_us(reviewed_at) as reviewed_at,
    author
from marked
semi join contested using (text_hash)
order by text, load_key, row_index

-- Match rows to earlier ones with the same id, unless the ids merely collide.
create or replace temporary table shared_ids as
select source_id from peers
where id_kind is not null
group by all
having count(*) > 1;

create or replace temporary view namesakes as

-- Row numbers are compared within their file, and with ids of other kinds.
with scoped as not materialized (
    select
        *,
        if(
            id_kind = 'number'
            and source_id not in (
                select source_id from peers
                where id_kind != 'number'
            ),
            load_key, 0
        ) as scope
    from peers
    where id_kind is not null and source_id in (from shared_ids)
)

select
    later.version_key,
    later.review_key = later.version_key as is_unmatched,
    later.load_key,
    earlier.load_key as earlier_load,
    earlier.version_key as earlier_version,
    earlier.review_key,
    earlier.product,
    later.is_long,
    later.text_hash = earlier.text_hash as is_same_text,
    differ(later.author, earlier.author) as is_other_author,
    -- Two sources share a day by chance, but not a moment.
    is_same_text or coalesce(
        later.author = earlier.author or (
            later.reviewed_at = earlier.reviewed_at
            and (later.reviewed_at != later.reviewed_at::date or later.product = earlier.product)
        ), false
    ) as agrees,
    case
        when later.id_kind = 'named' and earlier.id_kind = 'named' then 'sure'
        when 'named' not in (later.id_kind, earlier.id_kind) and (
            later.id_kind != 'own' or earlier.id_kind != 'own'
        ) then if('number' in (later.id_kind, earlier.id_kind), 'number', 'plain')
        when is_short_id(later.source_id) then 'short'
        else 'sure'
    end as trust
from scoped as later
inner join scoped as earlier using (source_id, scope)
where
    later.load_key >= (select min(load_key) from staged_loads)
    and earlier.version_key < later.version_key
    and not differ(later.product, earlier.product);

create or replace temporary table agreements as
select load_key, earlier_load, avg(agrees::integer) as agreement
from namesakes
where trust != 'sure'
group by all;

create or replace temporary view judged as
select
    *,
    case
        when trust = 'sure' or (is_same_text and (is_long or load_key = earlier_load)) then true
        when trust = 'short' then agreement > 1 / 3 and (is_same_text or not is_other_author)
        when trust = 'plain' then agreement >= 1 / 2
        else agreement >= 1 / 2 and is_same_text
    end as is_same
from namesakes
left join agreements using (load_key, earlier_load);

-- An id that several products share says nothing of a row without one.
update arrivals set review_key = found.review_key
from (
    select version_key, arg_min(review_key, (not is_same_text, review_key)) as review_key
    from judged
    where is_unmatched and is_same
    group by all
    having bool_or(is_same_text) or not differ(min(product), max(product))
) as found
where arrivals.version_key = found.version_key;

-- How many reviews of each segment have each theme. A period needs only complaints and listed themes.
select segments.segment, page_marks.theme, count(*) as reviews
from members
inner join segments
    on
        members.product = segments.product
        and members.start is not distinct from segments.start
        and members.kept is not distinct from segments.kept
        and members.value is not distinct from segments.value
inner join page_marks on members.review_key = page_marks.review_key
where
    members.start is null
    or page_marks.kind = 'complaint'
    or (members.product, page_marks.theme) in (select (listed.product, listed.theme) from listed)
group by segments.segment, page_marks.theme
order by segments.segment, page_marks.theme

-- Each review's score with its strongest clues in a line. The rest are summed, so that it adds up.
with strongest as (
    select
        review_key,
        max_by(
            (position, code, contribution, pattern),
            cast(abs(contribution) * 10000 as bigint) * 131072 - position,
            6
        ) as clues,
        count(*) as clue_count
    from clue_scores
    where contribution != 0 or pattern is not null
    group by all
),

shown as (
    select
        review_key,
        clue_count,
        unnest(clues) as clue
    from strongest
),

lines as (
    select
        shown.review_key,
        shown.clue_count - count(*) as others,
        sum(shown.clue[3]) as shown_sum,
        array_to_string(
            list_transform(
                list_sort(list((
                    shown.clue[1],
                    concat(
                        spellings.typed,
                        case when shown.clue[3] < 0 then ' ' else ' +' end,
                        cast(shown.clue[3] as decimal(9, 2)),
                        ' [' || shown.clue[4] || ']'
                    )
                ))),
                lambda item: item[2]  -- noqa: RF02
            ),
            '; '
        ) as line
    from shown
    inner join vocabulary as spellings on shown.clue[2] = spellings.code
    group by shown.review_key, shown.clue_count
)

select
    review_scores.score,
    review_scores.label,
    case
        when lines.line is null then 'no sentiment word'
        when lines.others = 0 then lines.line
        else printf('%s; %d more %+.2f', lines.line, lines.others, review_scores.score - lines.shown_sum)
    end as explanation
from review_scores
left join lines on review_scores.review_key = lines.review_key
order by review_scores.review_key

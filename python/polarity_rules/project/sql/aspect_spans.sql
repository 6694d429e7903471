-- Compiled by dbt: edit the model, then run `make sql`. Reads: aspect_codes aspect_heads stg_tokens
-- Where each mention or contrast word stands: the longest entry that starts at a position, run on
-- over any things that follow it in the clause, as in "wine list". Spans do not overlap.
with tokens as (
    select * from stg_tokens
),
codes as (
    select * from aspect_codes
),
heads as (
    select * from aspect_heads
),
positions as (
    select tokens.review_key, tokens.terms, tokens.breaks, unnest(tokens.terms) as code, cast(generate_subscripts(tokens.terms, 1) as int) as position
    from tokens
    cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
),
windows as (
    select
        positions.review_key,
        positions.position,
        heads.entry_key,
        heads.is_thing,
            case
        when
                 positions.breaks[positions.position + 1] = 0
            then positions.terms[positions.position + 1]
        else 0
    end as term_2,
            case
        when
                 positions.breaks[positions.position + 1] = 0
                and positions.breaks[positions.position + 2] = 0
            then positions.terms[positions.position + 2]
        else 0
    end as term_3,
            case
        when
                 positions.breaks[positions.position + 1] = 0
                and positions.breaks[positions.position + 2] = 0
                and positions.breaks[positions.position + 3] = 0
            then positions.terms[positions.position + 3]
        else 0
    end as term_4,
        positions.code as term_1
    from positions
    inner join heads on abs(positions.code) = heads.term_code
),
matches as (
    select
        windows.review_key,
        windows.position,
        coalesce(match_4.entry_key, match_3.entry_key, match_2.entry_key) as phrase_key,
        coalesce(match_4.length, match_3.length, match_2.length, 1) as length,
        coalesce(match_4.is_thing, match_3.is_thing, match_2.is_thing, windows.is_thing) as is_thing,
            case when head_2.is_thing then head_2.entry_key end as key_2,
            case when head_3.is_thing then head_3.entry_key end as key_3,
            case when head_4.is_thing then head_4.entry_key end as key_4,
        windows.entry_key as key_1
    from windows
    left join heads as head_2 on windows.term_2 = head_2.term_code
    left join heads as head_3 on windows.term_3 = head_3.term_code
    left join heads as head_4 on windows.term_4 = head_4.term_code
    left join codes as match_2 on match_2.length = 2 and
         windows.term_1 = match_2.term_1
        and windows.term_2 = match_2.term_2
    left join codes as match_3 on match_3.length = 3 and
         windows.term_1 = match_3.term_1
        and windows.term_2 = match_3.term_2
        and windows.term_3 = match_3.term_3
    left join codes as match_4 on match_4.length = 4 and
         windows.term_1 = match_4.term_1
        and windows.term_2 = match_4.term_2
        and windows.term_3 = match_4.term_3
        and windows.term_4 = match_4.term_4
),
runs as (
    select
        *,
        case
            when not is_thing then length
                when length < 2 and key_2 is null then 1
                when length < 3 and key_3 is null then 2
                when length < 4 and key_4 is null then 3
            else 4
        end as run_length
    from matches
    where coalesce(phrase_key, key_1) is not null
),
-- A run of single words goes under the commonest.
spans as (
    select
        review_key,
        position,
        run_length as length,
        coalesce(
            phrase_key,
            least(
                key_1,
                case when run_length >= 2 then key_2 end,
                case when run_length >= 3 then key_3 end,
                case when run_length >= 4 then key_4 end
            )
        ) as entry_key
    from runs
),
covered as (
    select spans.*, steps.n
    from spans
    inner join (values (0), (1), (2), (3)) as steps (n) on spans.length > steps.n
)
-- A span stands if no earlier one covers its first position.
select review_key, cast(position + n as int) as position, max(length) as length, max(entry_key) as entry_key
from covered
group by all
having max(n) = 0

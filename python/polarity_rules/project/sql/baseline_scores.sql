-- Compiled by dbt: edit the model, then run `make sql`. Reads: lexicon rule_entries stg_tokens variation_rules vocabulary weight_entries
-- Two simple scores of each text: the sum of its lexicon values, and the first paper's rules taken
-- literally, which reverse every clue that matches any of them.
with tokens as (
    select * from stg_tokens
),
vocabulary as (
    select * from vocabulary
),
lexicon as (
    select
        term,
        avg(value) as value
    from lexicon
    group by term
),
variation_rules as (
    select * from variation_rules
),
-- With no lexicon, the paper's clues are the learned ones, at their learned strength.
learned as (
    select
        priors.entry as term,
        abs(words.weight) * case priors.polarity when 'positive' then 1 else -1 end as weight
    from rule_entries as priors
    inner join weight_entries as words on priors.entry = words.entry
    where priors.kind = 'clue' and words.kind = 'word' and (select count(*) from lexicon) = 0
),
clues as (
    select
        vocabulary.term_code,
        coalesce(lexicon.value, 0) as lexicon_value,
        coalesce(lexicon.value, learned.weight) as weight
    from vocabulary
    left join lexicon on vocabulary.term = lexicon.term
    left join learned on vocabulary.term = learned.term
    where vocabulary.code = vocabulary.term_code and coalesce(lexicon.value, learned.weight) != 0
),
rules as (
    select
            case when variation_rules.n1 is null then 0 else slot_1.code end as c1,
            case when variation_rules.n2 is null then 0 else slot_2.code end as c2,
            case when variation_rules.n3 is null then 0 else slot_3.code end as c3,
            case when variation_rules.n4 is null then 0 else slot_4.code end as c4,
            case when variation_rules.n5 is null then 0 else slot_5.code end as c5,
            case when variation_rules.n6 is null then 0 else slot_6.code end as c6,
        variation_rules.mask,
        variation_rules.review_polarity = 'negative' as reverses_positive
    from variation_rules
        left join vocabulary as slot_1 on variation_rules.n1 = slot_1.word
        left join vocabulary as slot_2 on variation_rules.n2 = slot_2.word
        left join vocabulary as slot_3 on variation_rules.n3 = slot_3.word
        left join vocabulary as slot_4 on variation_rules.n4 = slot_4.word
        left join vocabulary as slot_5 on variation_rules.n5 = slot_5.word
        left join vocabulary as slot_6 on variation_rules.n6 = slot_6.word
),
positions as (
    select
        review_key,
        tokens,
        unnest(terms) as code, cast(generate_subscripts(terms, 1) as int) as position
    from tokens
    cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
),
windows as (
    select
        positions.review_key,
        positions.position,
        clues.lexicon_value,
        clues.weight,
        positions.position > cast(len(positions.tokens) as int) as is_emoji,
        coalesce(positions.tokens[greatest(positions.position + -3, 0)], 0)
            as c1, coalesce(positions.tokens[greatest(positions.position + -2, 0)], 0)
            as c2, coalesce(positions.tokens[greatest(positions.position + -1, 0)], 0)
            as c3, coalesce(positions.tokens[greatest(positions.position + 1, 0)], 0)
            as c4, coalesce(positions.tokens[greatest(positions.position + 2, 0)], 0)
            as c5, coalesce(positions.tokens[greatest(positions.position + 3, 0)], 0)
            as c6
    from positions
    inner join clues on positions.code = clues.term_code
),
-- Nearly every window matches a rule of one word, so the longer rules are tried only on the rest.
    short_rules as (
        select * from rules
        where bit_count(mask) = 1
    ),
    short_windows as (
        select windows.* from windows
        where not windows.is_emoji
    ),
    short_matches as (
        select distinct review_key, position
        from (
        select short_windows.*, masks.mask
        from short_windows
        cross join (select distinct mask from short_rules) as masks
    ) as short_windows
    inner join short_rules
        on short_windows.mask = short_rules.mask and short_windows.c1 * ((short_windows.mask >> 5) & 1) = short_rules.c1 and short_windows.c2 * ((short_windows.mask >> 4) & 1) = short_rules.c2 and short_windows.c3 * ((short_windows.mask >> 3) & 1) = short_rules.c3 and short_windows.c4 * ((short_windows.mask >> 2) & 1) = short_rules.c4 and short_windows.c5 * ((short_windows.mask >> 1) & 1) = short_rules.c5 and short_windows.c6 * ((short_windows.mask >> 0) & 1) = short_rules.c6
        where reverses_positive = (weight > 0)
    ),
    long_rules as (
        select * from rules
        where bit_count(mask) > 1
    ),
    long_windows as (
        select windows.* from windows
            anti join short_matches
                on windows.review_key = short_matches.review_key and windows.position = short_matches.position
        where not windows.is_emoji
    ),
    long_matches as (
        select distinct review_key, position
        from (
        select long_windows.*, masks.mask
        from long_windows
        cross join (select distinct mask from long_rules) as masks
    ) as long_windows
    inner join long_rules
        on long_windows.mask = long_rules.mask and long_windows.c1 * ((long_windows.mask >> 5) & 1) = long_rules.c1 and long_windows.c2 * ((long_windows.mask >> 4) & 1) = long_rules.c2 and long_windows.c3 * ((long_windows.mask >> 3) & 1) = long_rules.c3 and long_windows.c4 * ((long_windows.mask >> 2) & 1) = long_rules.c4 and long_windows.c5 * ((long_windows.mask >> 1) & 1) = long_rules.c5 and long_windows.c6 * ((long_windows.mask >> 0) & 1) = long_rules.c6
        where reverses_positive = (weight > 0)
    ),
matches as (
    select * from short_matches
    union all
    select * from long_matches
)
select
    windows.review_key,
    sum(cast(windows.lexicon_value as decimal(18, 6))) as lexicon_score,
    sum(cast(case when matches.position is null then 1 else -1 end * windows.weight as decimal(18, 6))) as paper_score
from windows
left join matches on windows.review_key = matches.review_key and windows.position = matches.position
group by windows.review_key

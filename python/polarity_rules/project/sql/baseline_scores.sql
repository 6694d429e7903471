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
    select distinct
        vocabulary.term_code,
        coalesce(lexicon.value, 0) as lexicon_value,
        coalesce(lexicon.value, learned.weight) as weight
    from vocabulary
    left join lexicon on vocabulary.term = lexicon.term
    left join learned on vocabulary.term = learned.term
    where coalesce(lexicon.value, learned.weight) != 0
),
rules as (
    select
            case when variation_rules.n1 is null then 0 else slot_1.code end
                as c1,
            case when variation_rules.n2 is null then 0 else slot_2.code end
                as c2,
            case when variation_rules.n3 is null then 0 else slot_3.code end
                as c3,
            case when variation_rules.n4 is null then 0 else slot_4.code end
                as c4,
            case when variation_rules.n5 is null then 0 else slot_5.code end
                as c5,
            case when variation_rules.n6 is null then 0 else slot_6.code end
                as c6,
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
        tokens.review_key,
        tokens.tokens,
        unnest(tokens.terms) as code, cast(generate_subscripts(tokens.terms, 1) as int) as position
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
        coalesce(positions.tokens[greatest(positions.position - 3, 0)], 0) as c1, coalesce(positions.tokens[greatest(positions.position - 2, 0)], 0) as c2, coalesce(positions.tokens[greatest(positions.position - 1, 0)], 0) as c3, coalesce(positions.tokens[positions.position + 1], 0) as c4, coalesce(positions.tokens[positions.position + 2], 0) as c5, coalesce(positions.tokens[positions.position + 3], 0) as c6
    from positions
    inner join clues on abs(positions.code) = clues.term_code
),
-- Nearly every window matches a rule of one word, so the longer rules are tried only on the rest.
short_rules as (
    select * from rules
    where bit_count(mask) = 1
),
short_matches as (
    select distinct windows.review_key, windows.position
    from (
        select windows.*, masks.mask
        from windows
        cross join (select distinct mask from short_rules) as masks
    ) as windows
    inner join short_rules
        on windows.mask = short_rules.mask and windows.c1 * ((windows.mask >> 5) & 1) = short_rules.c1 and windows.c2 * ((windows.mask >> 4) & 1) = short_rules.c2 and windows.c3 * ((windows.mask >> 3) & 1) = short_rules.c3 and windows.c4 * ((windows.mask >> 2) & 1) = short_rules.c4 and windows.c5 * ((windows.mask >> 1) & 1) = short_rules.c5 and windows.c6 * ((windows.mask >> 0) & 1) = short_rules.c6
    where short_rules.reverses_positive = (windows.weight > 0)
),
rest as (
    select windows.*
    from windows
    left join short_matches
        on windows.review_key = short_matches.review_key and windows.position = short_matches.position
    where short_matches.position is null
),
long_matches as (
    select distinct rest.review_key, rest.position
    from (
        select rest.*, masks.mask
        from rest
        cross join (select distinct mask from rules) as masks
    ) as rest
    inner join rules
        on rest.mask = rules.mask and rest.c1 * ((rest.mask >> 5) & 1) = rules.c1 and rest.c2 * ((rest.mask >> 4) & 1) = rules.c2 and rest.c3 * ((rest.mask >> 3) & 1) = rules.c3 and rest.c4 * ((rest.mask >> 2) & 1) = rules.c4 and rest.c5 * ((rest.mask >> 1) & 1) = rules.c5 and rest.c6 * ((rest.mask >> 0) & 1) = rules.c6
    where rules.reverses_positive = (rest.weight > 0)
),
matches as (
    select * from short_matches
    union all
    select * from long_matches
)
select
    windows.review_key,
    sum(cast(windows.lexicon_value as decimal(18, 6))) as lexicon_score,
    -- An emoji has no window.
    sum(cast(windows.weight as decimal(18, 6)) * case
        when matches.position is null or windows.is_emoji then 1 else -1
    end) as paper_score
from windows
left join matches on windows.review_key = matches.review_key and windows.position = matches.position
group by windows.review_key

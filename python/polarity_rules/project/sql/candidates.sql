-- Compiled by dbt: edit the model, then run `make sql`. Reads: terms variation_rules vocabulary word_priors
-- The first paper's rules that could be shifters: one to three words together on one side of the
-- clue, none of which is a noun, an adjective, a name or a sentiment word, unless a word list has it.
-- Mere grammar, such as `to *`, only picks out some uses of a word, so one must be more than that.
with vocabulary as (
    select * from vocabulary
),
priors as (
    select * from word_priors
),
terms as (
    select * from terms
),
rules as (
    select * from variation_rules
    where mask in (32, 16, 8, 48, 24, 56, 4, 2, 1, 6, 3, 7) and True
),
context_words as (
    select
        vocabulary.word,
        terms.term,
        terms.term_code,
        terms.is_function and not terms.is_intensifier as is_filler,
        not terms.is_function or terms.is_intensifier or terms.is_irrealis as is_telling
    from vocabulary
    inner join terms on vocabulary.term_code = terms.term_code
    inner join priors on terms.term_code = priors.term_code
    where
        priors.word_class not in ('barred', 'identity')
        and (
            terms.is_listed
            or priors.word_class = 'untagged'
            or terms.lexicon_value is null and terms.part_of_speech not in ('noun', 'adjective')
        )
),
spelt as (
    select distinct
            slot_1.term as n1,
            coalesce(slot_1.term_code, 0) as c1,
            slot_2.term as n2,
            coalesce(slot_2.term_code, 0) as c2,
            slot_3.term as n3,
            coalesce(slot_3.term_code, 0) as c3,
            slot_4.term as n4,
            coalesce(slot_4.term_code, 0) as c4,
            slot_5.term as n5,
            coalesce(slot_5.term_code, 0) as c5,
            slot_6.term as n6,
            coalesce(slot_6.term_code, 0) as c6,
        rules.mask,
        -- An intensifier touches its word, and is no mere "and" or "is".
        coalesce(not slot_3.is_filler, not slot_4.is_filler, false) as may_intensify
    from rules
        left join context_words as slot_1 on rules.n1 = slot_1.word
        left join context_words as slot_2 on rules.n2 = slot_2.word
        left join context_words as slot_3 on rules.n3 = slot_3.word
        left join context_words as slot_4 on rules.n4 = slot_4.word
        left join context_words as slot_5 on rules.n5 = slot_5.word
        left join context_words as slot_6 on rules.n6 = slot_6.word
    where
        slot_1.is_telling or slot_2.is_telling or slot_3.is_telling
        or slot_4.is_telling or slot_5.is_telling or slot_6.is_telling
)
select
    *,
    concat_ws(
        ' ',
        n1,
        case when n2 is not null then n2 when n1 is not null then '_' end,
        case when n3 is not null then n3 when n1 is not null or n2 is not null then '_' end,
        '*',
        case when n4 is not null then n4 when n5 is not null or n6 is not null then '_' end,
        case when n5 is not null then n5 when n6 is not null then '_' end,
        n6
    ) as pattern,
    cast(row_number() over (order by concat_ws(
        ' ',
        n1,
        case when n2 is not null then n2 when n1 is not null then '_' end,
        case when n3 is not null then n3 when n1 is not null or n2 is not null then '_' end,
        '*',
        case when n4 is not null then n4 when n5 is not null or n6 is not null then '_' end,
        case when n5 is not null then n5 when n6 is not null then '_' end,
        n6
    )) as int) as pattern_key
from spelt
where mask = case when n1 is null then 0 else 32 end + case when n2 is null then 0 else 16 end + case when n3 is null then 0 else 8 end + case when n4 is null then 0 else 4 end + case when n5 is null then 0 else 2 end + case when n6 is null then 0 else 1 end

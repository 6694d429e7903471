-- The first paper's rules that could be shifters: one to three words together on one side of the
-- clue, none of which is a noun, an adjective, a name or a sentiment word, unless a word list has it.
-- Mere grammar, such as `to *`, only picks out some uses of a word, so one must be more than that.
with vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

masks as (
    select * from {{ ref('polarity_rules', 'masks') }}
    where is_contiguous and side != 'both'
),

rules as (
    select * from {{ ref('polarity_rules', 'variation_rules') }}
    where mask in (select masks.mask from masks) and {{ var('polarity_use_rules') }}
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
        {%- for slot in range(1, 7) %}
            slot_{{ slot }}.term as n{{ slot }},
            coalesce(slot_{{ slot }}.term_code, 0) as c{{ slot }},
        {%- endfor %}
        rules.mask,
        -- An intensifier touches its word, and is no mere "and" or "is".
        coalesce(not slot_3.is_filler, not slot_4.is_filler, false) as may_intensify
    from rules
    {{ join_slots('rules.n', 'context_words', 'word') }}
    where
        slot_1.is_telling or slot_2.is_telling or slot_3.is_telling
        or slot_4.is_telling or slot_5.is_telling or slot_6.is_telling
)

select
    spelt.*,
    masks.side,
    masks.distance,
    masks.length,
    concat_ws(' ', spelt.n1, spelt.n2, spelt.n3, spelt.n4, spelt.n5, spelt.n6) as words,
    {{ pattern_text() }} as pattern,
    cast(row_number() over (order by {{ pattern_text() }}) as int) as pattern_key
from spelt
inner join masks on spelt.mask = masks.mask
where spelt.mask = {{ slot_mask() }}

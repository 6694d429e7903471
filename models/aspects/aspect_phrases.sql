-- Each phrase of up to three words that could name a thing, and how far it is used as a noun is: after
-- a determiner or opinion and before no other noun ("the lid broke"), or before a predicate ("lid is").
-- A pair of neighbours counts for the root of its authors, so an outbreak of one sentence decides nothing.
with words as (
    select * from {{ ref('polarity_rules', 'aspect_words') }}
),

joined as (
    select * from {{ ref('polarity_rules', 'aspect_spellings') }}
    where is_joined
),

positions as (
    select sampled.*, {{ unnest_positions('sampled.tokens') }}
    from {{ ref('polarity_rules', 'aspect_sample') }} as sampled
    {{ row_estimate() }}
),

-- Word 1 starts the phrase, and word 0 is the one before it. One in another clause is 0 or null.
windows as (
    select
        positions.author_key,
        case
            when {{ element('positions.breaks', 'positions.position') }} = 0
                then {{ element('positions.tokens', 'positions.position - 1') }}
        end as code_0,
        {%- for n in range(2, 5) %}
            {{ next_in_clause('positions', 'tokens', n - 1) }} as code_{{ n }},
        {%- endfor %}
        positions.code as code_1
    from positions
    where positions.code in (
        select words.code from words
        where
            words.kind != 'none' and not words.is_inside
            or words.word in (select split_part(joined.wording, ' ', 1) from joined)
    )
),

candidates as (
    select
        windows.author_key,
        windows.code_0 as code_before,
        case lengths.n when 1 then windows.code_2 when 2 then windows.code_3 else windows.code_4 end
            as code_after,
        {%- for name, column in (('entry', 'term'), ('wording', 'word'), ('stems', 'stem')) %}
            concat_ws(' ', word_1.{{ column }}, word_2.{{ column }}, word_3.{{ column }}) as {{ name }},
        {%- endfor %}
        coalesce(word_3.kind, word_2.kind, word_1.kind) as kind
    from windows
    inner join {{ numbers('lengths', 1, 3) }}
        on lengths.n = 1 or windows.code_3 > 0 or (lengths.n = 2 and windows.code_2 > 0)
    inner join words as word_1 on windows.code_1 = word_1.code
    left join words as word_2 on case when lengths.n >= 2 then windows.code_2 end = word_2.code
    left join words as word_3 on case when lengths.n >= 3 then windows.code_3 end = word_3.code
    where
        'none' not in (word_1.kind, coalesce(word_2.kind, ''), coalesce(word_3.kind, ''))
        or concat_ws(' ', word_1.word, word_2.word, word_3.word) in (select joined.wording from joined)
),

contexts as (
    select
        entry,
        code_before,
        code_after,
        sqrt(count(distinct author_key)) as weight
    from candidates
    group by all
),

shares as (
    select
        contexts.entry,
        sum(case
            when last_word.is_intensifier then 0
            -- "Dark mode is" vouches for no "mode".
            when last_word.kind = 'adjective' and not last_word.leads_noun then 0
            when next_word.follows_noun then contexts.weight
            when last_word.leads_noun and not coalesce(next_word.may_be_noun, false) then contexts.weight
            else 0
        end) / sum(contexts.weight) as noun_share,
        sum(case when last_word.is_demonstrative then contexts.weight else 0 end) / sum(contexts.weight)
            as this_share
    from contexts
    left join words as last_word on contexts.code_before = last_word.code
    left join words as next_word on contexts.code_after = next_word.code
    group by contexts.entry
),

wordings as (
    select
        entry,
        -- A Korean word's later syllables start with a joiner.
        replace(wording, ' {{ "\u2060" }}', '') as wording,
        stems,
        kind,
        count(distinct author_key) as authors
    from candidates
    group by all
)

select
    wordings.*,
    {{ rounded('shares.noun_share') }} as noun_share,
    {{ rounded('shares.this_share') }} as this_share
from wordings
inner join shares on wordings.entry = shares.entry
where wordings.authors >= {{ min_texts() }}
-- A phrase goes by the wording that most authors use.
qualify row_number() over (
    partition by wordings.entry order by wordings.authors desc, wordings.wording asc
) = 1

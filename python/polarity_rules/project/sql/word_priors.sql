-- Compiled by dbt: edit the model, then run `make sql`. Reads: example_positions examples product_names stg_overrides terms
-- Each term's polarity out of context: its smoothed log-odds between positive and negative texts.
-- This is the one place that says what a clue is.
with terms as (
    select * from terms
),
overrides as (
    select * from stg_overrides
    where kind = 'word'
),
names as (
    select * from product_names
),
examples as (
    select * from examples
),
presences as (
    select distinct
        review_key,
        code
    from example_positions
    where is_positive is not null
),
counts as (
    select
        presences.code as term_code,
        count(*) filter (where examples.is_positive) as positive_reviews,
        count(*) filter (where not examples.is_positive) as negative_reviews,
        round(cast(sum(case when examples.is_positive then examples.count_weight else 0 end) as double), 4)
            as positive_count,
        round(cast(sum(case when examples.is_positive then 0 else examples.count_weight end) as double), 4)
            as negative_count
    from presences
    inner join examples on presences.review_key = examples.review_key
    group by presences.code
    having count(*) >= 3
),
lexicon as (
    select count(lexicon_value) > 0 as is_present from terms
),
classed as (
    select
        terms.*,
        overrides.polarity as forced_polarity,
            coalesce(counts.positive_reviews, 0) as positive_reviews,
            coalesce(counts.negative_reviews, 0) as negative_reviews,
            coalesce(counts.positive_count, 0) as positive_count,
            coalesce(counts.negative_count, 0) as negative_count,
        case
            when overrides.action = 'force' then 'forced'
            when overrides.action = 'veto' or names.term is not null then 'barred'
            when regexp_extract(terms.term, '[0-9]', 0) != '' or terms.part_of_speech = 'number' then 'barred'
            when terms.is_identity then 'identity'
            when terms.is_negator or terms.is_request then 'function'
            when terms.is_function and terms.lexicon_value is null then 'function'
            when terms.lexicon_value is not null then 'lexicon'
            -- Only English has a tagger good enough to tell opinions from topics, and a lexicon.
            when not lexicon.is_present then 'untagged'
            when terms.part_of_speech in ('adjective', 'adverb', 'participle') then 'modifier'
            when terms.part_of_speech is not null then 'topic'
            else 'untagged'
        end as word_class
    from terms
    left join counts on terms.term_code = counts.term_code
    left join overrides on terms.term = overrides.entry
    left join names on terms.term = names.term
    cross join lexicon
),
valued as (
    select
        *,
        case
            when word_class = 'lexicon' then lexicon_value
            when word_class != 'forced' then 0
            when forced_polarity = 'positive' then 0.5
            else -0.5
        end as listed_value
    from classed
),
estimated as (
    select
        *,
        -- Before any review, a clear word of the lexicon has odds of about 3 to 1.
        2 * listed_value as expected_log_odds,
        round(cast(ln(
        (positive_count + 2 * (1 / (1 + exp(-(2 * listed_value)))))
        / (negative_count + 2 * (1 / (1 + exp(-(-(2 * listed_value))))))
    ) as double), 4) as log_odds
    from valued
),
tested as (
    select
        *,
        round(cast(log_odds / sqrt(1 / (positive_count + 1) + 1 / (negative_count + 1)) as double), 4) as z
    from estimated
)
select
    term,
    term_code,
    word_class,
    is_negator,
    listed_value,
    positive_reviews,
    negative_reviews,
    positive_count,
    negative_count,
    expected_log_odds,
    log_odds,
    z,
    case
        when word_class in ('barred', 'identity', 'function') then null
        when listed_value != 0 then case when listed_value > 0 then 'positive' else 'negative' end
        when abs(z) > 2.5 and abs(log_odds) > 0.5
            then case when log_odds > 0 then 'positive' else 'negative' end
    end as prior_polarity
from tested

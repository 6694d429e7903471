-- Each term's polarity out of context: its smoothed log-odds between positive and negative texts.
-- This is the one place that says what a clue is.
{#- A clue needs these log-odds, which are 62 to 38. #}
{%- set least_log_odds = 0.5 %}

with terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

names as (
    select term from {{ ref('polarity_rules', 'product_names') }}
    union
    -- "Joy" and "Grace" are still words of the lexicon.
    select people.term
    from {{ source('polarity_rules', 'person_names') }} as people
    inner join terms on people.term = terms.term
    where terms.word_class != 'lexicon'
),

examples as (
    select * from {{ ref('polarity_rules', 'examples') }}
    where is_positive is not null
),

-- Sorting each text's terms brings the repeats together, which is quicker than a `distinct` over all.
texts as (
    select
        examples.*,
        array_sort(tokens.terms) as terms
    from {{ ref('polarity_rules', 'stg_tokens') }} as tokens
    inner join examples on tokens.review_key = examples.review_key
),

presences as (
    select * from ({{ token_positions('texts') }}) as positions
    where code is distinct from {{ element('terms', 'position - 1') }}
),

counts as (
    select
        code as term_code,
        count(*) filter (where is_positive) as positive_reviews,
        count(*) filter (where not is_positive) as negative_reviews,
        {{ rounded('sum(case when is_positive then count_weight else 0 end)') }} as positive_count,
        {{ rounded('sum(case when is_positive then 0 else count_weight end)') }} as negative_count
    from presences
    group by code
    -- A known author counts once, however many texts they wrote.
    having count(distinct author_key) + count(*) - count(author_key) >= {{ min_texts() }}
),

valued as (
    select
        terms.term,
        terms.term_code,
        terms.is_negator,
        terms.is_stop_word,
        {%- for column in ('positive_reviews', 'negative_reviews', 'positive_count', 'negative_count') %}
            coalesce(counts.{{ column }}, 0) as {{ column }},
        {%- endfor %}
        case when names.term is null then terms.word_class else 'barred' end as word_class,
        case when names.term is null then terms.listed_value else 0 end as listed_value
    from terms
    left join counts on terms.term_code = counts.term_code
    left join names on terms.term = names.term and terms.word_class != 'forced'
),

estimated as (
    select
        *,
        -- Before any review, a clear word of the lexicon has odds of about 3 to 1.
        2 * listed_value as expected_log_odds,
        {{ rounded(log_odds('positive_count', 'negative_count', '2 * listed_value')) }} as log_odds
    from valued
),

tested as (
    select
        *,
        {{ rounded(log_odds_z('log_odds', 'positive_count', 'negative_count')) }} as z
    from estimated
)

select
    term,
    term_code,
    word_class,
    is_negator,
    is_stop_word,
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
        when abs(z) > {{ var('polarity_clue_min_z') }} and abs(log_odds) > {{ least_log_odds }}
            then case when log_odds > 0 then 'positive' else 'negative' end
    end as prior_polarity
from tested

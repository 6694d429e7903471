-- Each feature's normal prior. With r its log-odds and v its lexicon value,
--   mean = polarity_lexicon_log_odds * v + share * r,   standard deviation = width * (|r| + 0.3).
-- A negated clue takes -v, and 0.3 of its plain r reversed. A feature that too few texts have keeps
-- its mean. The prior is what lets rare words count, and is worth 1 to 3 points over a flat one.
{#- Opinion words mean the same anywhere, and topics only in these reviews, so they get less of r. #}
{%- set shares = {'lexicon': 0.9, 'modifier': 0.9, 'topic': 0.3} %}
{%- set other_share, negated_share, least_deviation = 0.7, -0.3, 0.3 %}
{#- With guessed ratings the prior leans as the guesses did, where a negator is a mild complaint. #}
{%- set guessed_negation = -0.15 %}
{#- Pairs and topics are many and fit noise easily, so their width is 1, and that of other words more. #}
{%- set word_width = 1.4 %}
{#- A word outside the lexicon needs this z to be learned. #}
{%- set word_min_z = 0.5 %}

with priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

counts as (
    select * from {{ ref('polarity_rules', 'feature_counts') }}
),

basis as (
    select count(*) > 0 as is_guessing from {{ ref('polarity_rules', 'examples') }}
    where is_guessed
),

vetoes as (
    select * from {{ ref('polarity_rules', 'stg_overrides') }}
    where kind = 'phrase'
),

-- "Not" has no weight of its own, so the words in its scope carry it, function words too.
words as (
    select
        fits.is_rehearsal,
        forms.kind,
        priors.term as entry,
        0 as first_code,
        priors.term_code,
        forms.sign < 0 as is_negated,
        priors.word_class,
        {{ value_as_used('priors.listed_value', 'forms.sign < 0') }} as listed_value,
        case
            when not basis.is_guessing or priors.word_class = 'forced' then 0
            when forms.kind = 'negated' then {{ guessed_negation }}
            else ({{ var('polarity_complaint_factor') }} - 1) * least(priors.listed_value, 0)
        end as lean,
        case when forms.kind = 'negated' and priors.prior_polarity is not null then plain.log_odds end
            as plain_log_odds
    from priors
    cross join basis
    cross join (values (false), (true)) as fits (is_rehearsal)
    cross join (values ('word', 1), ('negated', -1)) as forms (kind, sign)
    left join counts as plain
        on
            fits.is_rehearsal = plain.is_rehearsal
            and priors.term_code = plain.term_code
            and plain.first_code = 0
            and not plain.is_negated
    where
        priors.word_class not in ('barred', 'identity')
        and (priors.word_class != 'function' or forms.kind = 'negated')
        and (priors.listed_value != 0 or priors.positive_reviews + priors.negative_reviews > 0)
),

false_identities as (
    select phrase from {{ source('polarity_rules', 'influencers') }}
    where role = 'false_identity'
),

-- A pair with an identity word would stand in for it, unless it is listed, as "black screen" is.
-- And "would not" would be a complaint whatever followed, as in "would not disappoint".
-- Two negated function words say no more than each does alone.
phrases as (
    select
        counts.is_rehearsal,
        case when counts.is_negated then 'negated_phrase' else 'phrase' end as kind,
        concat(first.term, ' ', second.term) as entry,
        counts.first_code,
        counts.term_code,
        counts.is_negated,
        'phrase' as word_class,
        0 as listed_value,
        0 as lean,
        null as plain_log_odds
    from counts
    inner join priors as first on counts.first_code = first.term_code
    inner join priors as second on counts.term_code = second.term_code
    where
        first.word_class not in ('barred', 'forced')
        and second.word_class not in ('barred', 'forced', 'identity')
        and not second.is_negator
        and (not counts.is_negated or first.word_class != 'function' or second.word_class != 'function')
        and (
            first.word_class != 'identity'
            or concat(first.term, ' ', second.term) in (select false_identities.phrase from false_identities)
        )
        and concat(first.term, ' ', second.term) not in (select vetoes.entry from vetoes)
    qualify row_number() over (
        partition by counts.is_rehearsal
        order by abs(counts.z) desc, first.term asc, second.term asc, counts.is_negated desc
    ) <= {{ var('polarity_max_phrases') }}
),

candidates as (
    select * from words
    union all
    select * from phrases
),

counted as (
    select
        candidates.*,
        counts.support,
        counts.log_odds,
        counts.z,
        candidates.word_class != 'forced' and coalesce(
            abs(counts.z) > {{ word_min_z }} or counts.support > 0 and candidates.listed_value != 0, false
        ) as is_learned
    from candidates
    left join counts
        on
            candidates.is_rehearsal = counts.is_rehearsal
            and candidates.first_code = counts.first_code
            and candidates.term_code = counts.term_code
            and candidates.is_negated = counts.is_negated
),

estimated as (
    select
        *,
        {{ var('polarity_lexicon_log_odds') }} * (listed_value + lean)
        + case when word_class = 'forced' then 0 else {{ negated_share }} * coalesce(plain_log_odds, 0) end
        + case
            when not is_learned then 0
            {%- for class, share in shares.items() %}
                when kind = 'word' and word_class = '{{ class }}' then {{ share }} * log_odds
            {%- endfor %}
            else {{ other_share }} * log_odds
        end as mean,
        case
            when not is_learned then 0
            when word_class = 'phrase' or kind = 'word' and word_class = 'topic' then 1
            else {{ word_width }}
        end * (abs(coalesce(log_odds, 0)) + {{ least_deviation }}) as deviation
    from counted
)

select
    cast(row_number() over (order by is_rehearsal, kind, entry) as int) as feature_key,
    is_rehearsal,
    kind,
    entry,
    first_code,
    term_code,
    is_negated,
    word_class,
    support,
    z,
    {{ rounded('mean') }} as mean,
    {{ rounded('deviation') }} as deviation,
    -- The solver's first state.
    {{ rounded('mean') }} as weight,
    0e0 as direction,
    0e0 as gradient,
    0e0 as scaled_gradient
from estimated
where is_learned or abs(mean) >= {{ var('polarity_least_weight') }}

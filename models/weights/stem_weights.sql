-- What a rare inflection weighs in a language with no lexicon: the mean weight of its stem's learned
-- forms, over their uses and two more of weight 0. A word that must weigh nothing gets an entry of 0,
-- which keeps it from its stem's.
{{ config(materialized='ephemeral') }}
{%- set least_weight = 0.4 %}

with terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

counts as (
    select * from {{ ref('polarity_rules', 'feature_counts') }}
    where not is_rehearsal and first_code = 0 and not is_negated
),

weights as (
    select * from {{ ref('polarity_rules', 'kept_weights') }}
    where kind = 'word'
),

-- Where Snowball has no stemmer, every term is its own stem.
stemming as (
    select bool_or(stem != term) and count(lexicon_value) = 0 as is_wanted from terms
),

means as (
    select
        terms.stem,
        cast(sum(counts.support) as bigint) as support,
        floor(
            0.5 + sum(counts.support * cast(floor(0.5 + 100 * coalesce(weights.fitted_weight, 0)) as bigint))
            / (sum(counts.support) + 2)
        ) / 100 as weight
    from terms
    inner join priors on terms.term = priors.term
    inner join counts on terms.term_code = counts.term_code
    left join weights on terms.term = weights.entry
    cross join stemming
    where stemming.is_wanted and priors.word_class = 'untagged'
    group by terms.stem
),

stems as (
    select * from means
    where abs(weight) >= {{ least_weight }}
),

sizes as (
    select count(*) as stem_count from stems
)

select 'stem' as kind, stem as entry, weight, support from stems
union all
select 'word' as kind, terms.term as entry, 0 as weight, null as support
from terms
inner join priors on terms.term = priors.term
left join stems on terms.stem = stems.stem
cross join sizes
-- A listed or vetoed word that no review holds has no stem to go by.
where
    priors.word_class in ('barred', 'identity', 'function')
    and terms.term not in (select names.term from {{ source('polarity_rules', 'person_names') }} as names)
    and (stems.stem is not null or terms.stem is null and sizes.stem_count > 0)

-- depends_on: {{ ref('polarity_rules', 'term_weights') }}
with vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
)

{% if has_lexicon() %}
    select
        code,
        prior_polarity
    from vocabulary
    where prior_polarity is not null
{% else %}
    select
        vocabulary.code,
        case when weights.overall_weight > 0 then 'positive' else 'negative' end as prior_polarity
    from vocabulary
    inner join {{ ref('polarity_rules', 'term_weights') }} as weights on vocabulary.term = weights.term
    where weights.is_strong
{% endif %}

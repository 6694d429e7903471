-- Each distinct text that has a rating: 1 positive, 0 negative and 0.5 for three stars. Where the
-- stars cannot teach, the lexicon rates the texts that it is sure of, by
--   lean = sum of the words' values / sqrt(length + 10).
{#- Guesses teach more than stars do until the rarer class has about `enough` texts. Where every text
    is rated, they overrule stars only if that class is both tiny and a twentieth of the other. #}
{%- set enough, tiny, lopsided = 250, 50, 20 %}
{#- Unhappy people are polite, and say "can't" more often than "bad". So a negator is a mild complaint
    in itself, and a text must lean twice as far to be praise. #}
{%- set negator_value, sure_praise, sure_complaint = -0.4, 0.14, -0.07 %}

with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where (select count(*) from {{ source('polarity_rules', 'pinned_model') }}) = 0
),

tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

valued_terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
    where listed_value != 0 or is_negator
),

texts as (
    select
        tokens.text_key,
        -- A rated copy stands for the text, if there is one.
        min_by(
            reviews.review_key,
            concat_ws(' ', cast(reviews.stars is null as string), reviews.review_id, reviews.source)
        ) as review_key,
        avg(({{ star_sign('reviews.stars') }} + 1) / 2) as rating,
        max({{ item_count('tokens.terms') }}) as length
    from tokens
    inner join reviews on tokens.review_key = reviews.review_key
    where {{ item_count('tokens.terms') }} > 0
    group by tokens.text_key
),

classes as (
    select
        least(count(*) filter (where rating > 0.5), count(*) filter (where rating < 0.5)) as rarer,
        greatest(count(*) filter (where rating > 0.5), count(*) filter (where rating < 0.5)) as commoner,
        count(rating) < count(*) / 2 as is_mostly_unrated
    from texts
),

wanting as (
    select texts.review_key
    from texts
    cross join classes
    where
        (select count_if(valued_terms.word_class = 'lexicon') from valued_terms) > 0
        and case
            when classes.is_mostly_unrated then classes.rarer < {{ enough }} and texts.rating is null
            else classes.rarer < {{ tiny }} and {{ lopsided }} * classes.rarer <= classes.commoner
        end
),

positions as (
    {{ example_positions('wanting') }}
),

words as (
    select
        positions.review_key,
        valued_terms.is_negator,
        valued_terms.listed_value,
        -- The words before it that are in its window and its clause.
        bit_count(({{ scope_mask('positions.breaks', 'positions.position') }}) >> 3) as reach,
        positions.position - max(case when valued_terms.is_negator then positions.position end) over (
            partition by positions.review_key order by positions.position
        ) as negator_distance
    from positions
    inner join valued_terms on positions.code = valued_terms.term_code
),

valued as (
    select
        review_key,
        case
            when is_negator then {{ negator_value }}
            when negator_distance <= reach then -listed_value
            when listed_value < 0 then {{ var('polarity_complaint_factor') }} * listed_value
            else listed_value
        end as value
    from words
),

sums as (
    select
        review_key,
        sum({{ exact('value') }}) as value
    from valued
    group by review_key
),

guessed as (
    select
        texts.*,
        case
            when sums.value * {{ length_scale('texts.length') }} > {{ sure_praise }} then 1
            when sums.value * {{ length_scale('texts.length') }} < {{ sure_complaint }} then 0
        end as guess
    from texts
    left join sums on texts.review_key = sums.review_key
),

rated as (
    select
        *,
        least(1, {{ var('polarity_sample_tokens') }} / sum(length) over ()) as sampling_rate
    from guessed
    where coalesce(guess, rating) is not null
)

select
    review_key,
    text_key,
    length,
    cast(coalesce(guess, rating) as double) as rating,
    guess is not null as is_guessed,
    {{ rounded('sampling_rate') }} as sampling_rate,
    -- A prime, so that this choice depends on no other that is made by the hash.
    text_key % 997 < 997 * sampling_rate as is_sampled
from rated

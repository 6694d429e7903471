-- The rows of the regression. Sampled texts appear twice, the second time in a rehearsal that has
-- features of its own and holds some out, so that one solve also gives scores of unseen texts.
{{ config(materialized='ephemeral') }}

with examples as (
    select * from {{ ref('polarity_rules', 'examples') }}
)

select
    examples.review_key,
    coalesce(examples.author_key, examples.text_key) as voice_key,
    examples.is_positive,
    examples.target,
    examples.sample_weight,
    examples.count_weight,
    fits.n as fit,
    fits.n = 1 and examples.is_held_out as is_held_out,
    cast(2 * examples.review_key + fits.n as int) as example_key
from examples
cross join (values (0), (1)) as fits (n)
where fits.n = 0 or examples.is_rehearsed

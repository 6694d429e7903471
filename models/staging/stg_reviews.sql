-- The loader's reviews.
select * from {{ source('polarity_public', 'reviews') }}

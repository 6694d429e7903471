-- The loader writes this table. The model is here so that another project can ref() it.
select * from {{ source('polarity_public', 'review_attributes') }}

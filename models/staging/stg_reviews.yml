models:
  - name: stg_reviews
    description: One row per review, with the columns of the source `reviews`.

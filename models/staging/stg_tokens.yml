models:
  - name: stg_tokens
    description: One row per review, with the columns of the source `review_tokens`.

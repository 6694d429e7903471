models:
  - name: stg_reviews
    description: One row per review, with its tokens and the polarity that its stars give it.
    columns:
      - name: review_polarity
        description: Null for 3 stars or no rating. Such a review is scored but not learned from.
      - name: vote
        description: How much the rating says about each word, as 1 / sqrt(token_count).

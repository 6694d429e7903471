models:
  - name: coded_words
    description: One row per term of the reviews.

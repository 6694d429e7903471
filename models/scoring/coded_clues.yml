models:
  - name: coded_clues
    description: One row per term of the reviews.

models:
  - name: coded_lexicon
    description: One row per term of the reviews that the model's lexicon lists.

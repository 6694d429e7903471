models:
  - name: learning_summary
    description: One row, saying what the last build learned from and how much it found.
    columns:
      - {name: positive_reviews, data_type: bigint, description: The reviews with 4 or 5 stars.}
      - {name: negative_reviews, data_type: bigint, description: The reviews with 1 or 2 stars.}
      - name: has_learned
        data_type: boolean
        description: >
          False if either is missing, or if a model is pinned.
      - {name: word_count, data_type: bigint, description: The rows of word_polarities.}
      - {name: learned_word_count, data_type: bigint, description: Those that no lexicon gave.}
      - {name: rule_count, data_type: bigint, description: The rows of shifter_rules.}
      - {name: min_weight, data_type: int, description: The first paper's threshold that applied.}
      - name: revision
        data_type: int
        description: >
          The revision of the sources, which rises with every load that changes them.
      - name: text_count
        data_type: bigint
        description: >
          The distinct rated texts that were learned from.

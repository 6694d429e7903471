models:
  - name: learning_summary
    description: One row, saying what the last build learned from and how much it found.
    columns:
      - {name: positive_reviews, data_type: bigint, description: The reviews with 4 or 5 stars.}
      - {name: negative_reviews, data_type: bigint, description: The reviews with 1 or 2 stars.}
      - name: has_learned
        data_type: boolean
        description: >
          Whether learned_from is `ratings` or `guesses`.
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
          The distinct texts that were learned from.
      - name: learned_from
        data_type: string
        description: >
          `ratings`; `guesses`, if stars were missing, too few or of one class, so that the lexicon
          rated the texts that it is sure of; `model`, if one is pinned; or `nothing`.
      - {name: guessed_count, data_type: bigint, description: The texts that the lexicon rated.}
      - name: has_lexicon
        data_type: boolean
        description: >
          Whether the model has a lexicon. With none, and nothing learned, no text can be scored.

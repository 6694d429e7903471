models:
  - name: learning_summary
    description: One row, saying what the last build learned from and how much it found.
    columns:
      - {name: positive_reviews, data_type: bigint, description: The reviews with 4 or 5 stars.}
      - {name: negative_reviews, data_type: bigint, description: The reviews with 1 or 2 stars.}
      - name: has_learned
        data_type: boolean
        description: False if either is missing. Scores then come from the lexicon and the negators.
      - {name: word_count, data_type: bigint, description: The rows of word_polarities.}
      - {name: learned_word_count, data_type: bigint, description: Those that no lexicon gave.}
      - {name: rule_count, data_type: bigint, description: The rows of shifter_rules.}
      - {name: min_weight, data_type: int, description: The first paper's threshold that applied.}
      - name: revision
        data_type: int
        description: The revision of the sources, which rises with every load that changes them.

unit_tests:
  - name: nothing_is_learned_from_reviews_of_one_polarity
    model: learning_summary
    given:
      - {input: "ref('polarity_rules', 'build_settings')", rows: [{min_weight: 3}]}
      - input: ref('polarity_rules', 'class_scales')
        rows: [{positive_reviews: 5, negative_reviews: 0}]
      - input: ref('polarity_rules', 'word_polarities')
        rows: [{source: lexicon}, {source: forced}]
      - {input: "ref('polarity_rules', 'shifter_rules')", rows: []}
    expect: {rows: [{has_learned: false, word_count: 2, learned_word_count: 0, rule_count: 0}]}

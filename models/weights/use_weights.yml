models:
  - name: use_weights
    description: One row per counted use, with what it adds to a score.
    columns:
      - name: positive_misses
        description: With negative_misses, the sum of its reviews' misses in balanced classes.
      - name: correction
        description: >
          The shrunk log-odds of those two, plus a step that all uses take toward the class that is
          missed more.
      - {name: weight, description: first_weight + correction.}

unit_tests:
  - name: a_weight_moves_toward_the_reviews_that_it_missed
    model: use_weights
    overrides: &settings {vars: {polarity_rule_reviews: 6}}
    given:
      - input: ref('polarity_rules', 'review_uses')
        rows:
          - {review_key: 1, term_code: 1, placement_key: 0}
          - {review_key: 2, term_code: 2, placement_key: 0}
      - &first_weights
        input: ref('polarity_rules', 'counted_uses')
        rows:
          - {term_code: 1, placement_key: 0, first_weight: 1}
          - {term_code: 2, placement_key: 0, first_weight: 1}
      - input: ref('polarity_rules', 'review_misses')
        rows:
          - {review_key: 1, is_positive: true, use_count: 1, miss: 0.5}
          - {review_key: 2, is_positive: false, use_count: 1, miss: 0.5}
    # Each moves by ln(3.5 / 3).
    expect: {rows: [{term_code: 1, weight: 1.1542}, {term_code: 2, weight: 0.8458}]}

  - name: every_weight_steps_toward_the_class_that_is_missed_more
    model: use_weights
    overrides: *settings
    given:
      - &shared_word
        input: ref('polarity_rules', 'review_uses')
        rows:
          - {review_key: 1, term_code: 1, placement_key: 0}
          - {review_key: 2, term_code: 1, placement_key: 0}
      - *first_weights
      - input: ref('polarity_rules', 'review_misses')
        rows:
          - {review_key: 1, is_positive: true, use_count: 1, miss: 0.799}
          - {review_key: 2, is_positive: false, use_count: 1, miss: 0.199}
    # The step is 0.7 * ln(0.8 / 0.2) / 21.
    expect: {rows: [{term_code: 1, weight: 1.0462}]}

  - name: reviews_of_one_polarity_correct_nothing
    model: use_weights
    overrides: *settings
    given:
      - *shared_word
      - *first_weights
      - input: ref('polarity_rules', 'review_misses')
        rows: [{review_key: 1, is_positive: true, use_count: 1, miss: 0.9}]
    expect: {rows: [{term_code: 1, weight: 1}]}

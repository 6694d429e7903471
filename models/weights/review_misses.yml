models:
  - name: review_misses
    description: One row per rated review with a counted use, and how the first weights did on it.
    columns:
      - name: miss
        description: >
          The probability that they give to the wrong polarity, taking their sum divided by
          sqrt(use_count) as log-odds.

unit_tests:
  - name: a_miss_is_the_probability_given_to_the_wrong_polarity
    model: review_misses
    given:
      - input: ref('polarity_rules', 'review_uses')
        format: csv
        rows: |
          review_key,term_code,placement_key
          1,1,0
          1,1,1
          1,2,0
          1,3,0
          2,1,0
      - input: ref('polarity_rules', 'counted_uses')
        format: csv
        rows: |
          term_code,placement_key,first_weight
          1,0,1
          1,1,-1
          2,0,1
          3,0,1
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, review_polarity: positive}, {review_key: 2, review_polarity: negative}]
    # Both have log-odds of 1, so the misses are 1 / (1 + e) and e / (1 + e).
    expect:
      rows:
        - {review_key: 1, use_count: 4, is_positive: true, miss: 0.268941}
        - {review_key: 2, use_count: 1, is_positive: false, miss: 0.731059}

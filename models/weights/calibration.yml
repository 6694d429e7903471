models:
  - name: calibration
    description: One row.

unit_tests:
  - name: texts_with_no_known_word_that_clearly_lean_get_the_score_of_their_odds
    model: calibration
    given:
      - input: ref('polarity_rules', 'example_texts')
        format: sql
        rows: |
          select
              n as review_key, n < 90 as is_positive, 1 as sample_weight, true as is_held_out, false as is_rehearsed,
              [1] as terms, [2] as breaks, [1] as clause_lengths, 1 as length
          from range(100) as texts (n)
      - {input: "ref('polarity_rules', 'examples')", rows: []}
      - {input: "ref('polarity_rules', 'shifts')", rows: []}
      - {input: "ref('polarity_rules', 'coded_rules')", rows: []}
      - {input: "ref('polarity_rules', 'features')", rows: []}
      - {input: "ref('polarity_rules', 'fitted_weights')", rows: []}
    expect:
      format: csv
      rows: |
        slope,unknown_score
        2.2,1.12

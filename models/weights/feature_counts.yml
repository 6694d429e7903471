models:
  - name: feature_counts
    description: One row per fit and word, and per pair that leans one way.
    columns:
      - {name: support, description: How often it occurs in the examples.}

unit_tests:
  - name: a_feature_needs_three_voices_in_each_fit
    model: feature_counts
    given:
      # One author wrote the first two, and the last is not in the rehearsal.
      - input: ref('polarity_rules', 'example_texts')
        format: sql
        rows: |
          select *, review_key as text_key, [2, 0] as breaks, [2, 2] as clause_lengths, 1 as count_weight
          from (
              values
              (1, 7, [1, 2], true, true), (2, 7, [1, 2], true, true), (3, null, [1, 2], true, true),
              (4, null, [1, 3], false, false)
          ) as texts (review_key, author_key, terms, is_positive, is_rehearsed)
      - {input: "ref('polarity_rules', 'examples')", rows: []}
      - {input: "ref('polarity_rules', 'shifts')", rows: []}
      - {input: "ref('polarity_rules', 'coded_rules')", rows: []}
    expect:
      format: csv
      rows: |
        is_rehearsal,first_code,term_code,support,log_odds
        false,0,1,4,0.6931

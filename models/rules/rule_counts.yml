models:
  - name: rule_counts
    description: >
      One row per significant pattern and prior polarity. Counts from a sample are scaled up to the whole.

unit_tests:
  - name: flips_are_counted_once_a_review_and_scaled_up_from_the_sample
    model: rule_counts
    given:
      - input: ref('polarity_rules', 'significant_patterns')
        format: csv
        rows: |
          pattern,mask,c1,c2,c3,c4,c5,c6
          not *,8,0,0,9,0,0,0
      - input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term_code,prior_polarity,positive_reviews,negative_reviews
          1,positive,7,2
      - input: ref('polarity_rules', 'examples')
        format: csv
        rows: |
          sampling_rate
          0.5
      - input: ref('polarity_rules', 'clue_windows')
        format: csv
        rows: |
          review_key,position,term_code,is_positive,c1,c2,c3,c4,c5,c6
          1,2,1,false,0,0,9,0,0,0
          1,6,1,false,0,0,9,0,0,0
          2,2,1,true,0,0,9,0,0,0
          3,2,1,false,0,0,8,0,0,0
    expect:
      format: csv
      rows: |
        pattern,prior_polarity,support,flips,expected_flips
        not *,positive,4,2,1

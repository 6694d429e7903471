models:
  - name: design_matrix
    description: One row per occurrence of a feature in an example, for the fit and for its rehearsal.

unit_tests:
  - name: a_text_has_a_row_for_each_feature_of_each_fit_that_takes_it
    model: design_matrix
    given:
      # The same two words, of which the second text negates the last.
      - input: ref('polarity_rules', 'example_texts')
        format: sql
        rows: |
          select *, [1, 2] as terms, [2, 0] as breaks, [8, 8] as clause_lengths, 6 as length
          from (values (1, true), (2, false)) as texts (review_key, is_rehearsed)
      - input: ref('polarity_rules', 'examples')
        format: csv
        rows: |
          review_key
          1
          2
      - input: ref('polarity_rules', 'shifts')
        format: csv
        rows: |
          review_key,position,rule_key
          2,2,1
      - input: ref('polarity_rules', 'coded_rules')
        format: csv
        rows: |
          rule_key,action,multiplier,c3,c4
          1,negates,1,1,0
      - input: ref('polarity_rules', 'features')
        format: csv
        rows: |
          feature_key,is_rehearsal,first_code,term_code,is_negated
          1,false,0,2,false
          2,false,0,2,true
          3,false,1,2,false
          4,true,0,2,false
    expect:
      format: csv
      rows: |
        example_key,feature_key,value
        2,1,0.25
        2,3,0.25
        3,4,0.25
        4,2,0.25
        4,3,0.25

models:
  - name: mined_contexts
    description: >
      The rows of `contextual_lexicon` when there is no clue classifier.

unit_tests:
  - name: a_review_fills_the_pattern
    model: mined_contexts
    given:
      - input: ref('polarity_rules', 'rule_entries')
        rows: [{kind: clue, entry: good}, {kind: clue, entry: bad}]
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,position,feature_key,rule_key,word_contribution,is_negated
          1,3,3,1,-1,true
          1,2,2,2,-1,true
          2,3,3,1,-1,true
          2,4,4,,-1,false
          3,1,3,3,1,false
          3,4,4,2,1,true
      - input: ref('polarity_rules', 'coded_features')
        format: csv
        rows: |
          feature_key,word,prior_polarity
          2,very,positive
          3,good,positive
          4,bad,negative
      - input: ref('polarity_rules', 'coded_rules')
        format: csv
        rows: |
          rule_key,pattern,positive_rule_id
          1,not _ *,r1
          2,not *,
          3,* very,
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, review_id: a}, {review_key: 2, review_id: b}, {review_key: 3, review_id: c}]
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,tokens
          1,"[1, 2, 3, 4]"
          2,"[1, 4, 3, 4]"
          3,"[3, 2, 1, 4]"
      - input: source('polarity_rules', 'vocabulary')
        format: csv
        rows: |
          code,word
          1,not
          2,very
          3,good
          4,bad
    expect:
      format: csv
      rows: |
        word,pattern,phrase,frequency,source
        good,not _ *,not very good,2,rules
        good,* very,good very,1,rules
        bad,not *,not bad,1,negators

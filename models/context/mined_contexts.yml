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
      - input: ref('polarity_rules', 'clue_scores')
        format: csv
        rows: |
          review_id,review_key,position,word,prior_polarity,contextual_polarity,pattern,rule_id,is_negated
          a,1,3,good,positive,negative,not _ *,r1,true
          a,1,2,very,positive,negative,not *,,true
          b,2,3,good,positive,negative,not _ *,r1,true
          b,2,4,bad,negative,negative,,,false
          c,3,1,good,positive,positive,* very,,false
          c,3,4,bad,negative,positive,not *,,true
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

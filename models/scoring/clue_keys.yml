models:
  - name: clue_keys
    description: One row per token that adds to a score, with its rows of coded_features and coded_rules.

unit_tests:
  - name: a_token_needs_a_weight_and_a_pair_stands_unless_half_reversed_from_afar
    model: clue_keys
    given:
      # "very good, not good good good good": 1 very, 2 good, 3 not.
      - input: ref('polarity_rules', 'stg_tokens')
        rows:
          - review_key: 1
            terms: "[1, 2, 3, 2, 2, 2, 2]"
            breaks: "[2, 0, 1, 0, 0, 0, 0]"
            clause_lengths: "[2, 2, 5, 5, 5, 5, 5]"
      - input: ref('polarity_rules', 'shifts')
        format: csv
        rows: |
          review_key,position,rule_key
          1,2,3
          1,4,1
          1,5,2
      - input: ref('polarity_rules', 'coded_rules')
        format: csv
        rows: |
          rule_key,action,multiplier,c3,c4
          1,negates,1,3,0
          2,negates,1,0,0
          3,scales,1.5,1,0
      - input: ref('polarity_rules', 'coded_features')
        format: csv
        rows: |
          feature_key,phrase,first_code,term_code,is_phrase_negated,phrase_weight,weight,negated_weight
          1,good not,2,3,false,9,0,0
          2,not good,3,2,false,-1,2,-3
          3,good good,2,2,false,0.4,2,-3
          4,good good,2,2,true,-0.4,2,-3
          11,,,1,false,0,0,0
          12,,,2,false,0,2,-3
          13,,,3,false,0,0,0
    expect:
      format: csv
      rows: |
        position,feature_key,rule_key,is_negated,length,clause_length
        2,12,3,false,7,2
        4,2,1,true,7,5
        5,4,2,true,7,5
        6,12,,false,7,5
        7,3,,false,7,5

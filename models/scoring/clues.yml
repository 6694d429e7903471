models:
  - name: clues
    description: One row per token that adds to a score. `clue_scores` has the same in words.

unit_tests:
  - name: a_word_adds_its_plain_or_negated_weight_times_its_rules_multiplier
    model: clues
    given:
      # Each of six tokens counts a quarter in a clause of 8, and a half in one of 1.
      - input: ref('polarity_rules', 'clue_keys')
        format: csv
        rows: |
          position,feature_key,rule_key,is_negated,length,clause_length
          1,1,,false,6,1
          2,1,3,false,6,8
          4,2,1,true,6,8
          5,1,1,true,6,8
          6,3,,false,6,8
      - input: ref('polarity_rules', 'coded_rules')
        rows: [{rule_key: 1, multiplier: 1}, {rule_key: 3, multiplier: 1.5}]
      - input: ref('polarity_rules', 'coded_features')
        format: csv
        rows: |
          feature_key,phrase_weight,weight,negated_weight,opinion_weight,negated_opinion_weight,clause_dilution
          1,0,2,-3,2.5,1,0.75
          2,-1,2,-3,2.5,1,0.75
          3,0.4,2,-3,2.5,1,0.75
    expect:
      format: csv
      rows: |
        position,word_points,phrase_points,strength
        1,10000,0,0
        2,7500,0,0
        4,-7500,-2500,4
        5,-7500,0,3
        6,5000,1000,0

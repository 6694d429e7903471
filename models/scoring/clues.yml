models:
  - name: clues
    description: One row per token that adds to a score. `clue_scores` has the same in words.

unit_tests:
  - name: a_word_adds_its_plain_or_negated_weight_times_its_rules_multiplier
    model: clues
    given:
      # Each of six tokens counts a quarter.
      - input: ref('polarity_rules', 'clue_keys')
        format: csv
        rows: |
          position,term_code,phrase_key,rule_key,is_negated,length
          2,2,0,3,false,6
          4,2,2,1,true,6
          5,2,0,1,true,6
          6,2,3,,false,6
      - input: ref('polarity_rules', 'coded_rules')
        format: csv
        rows: |
          rule_key,action,multiplier
          1,negates,0
          3,scales,1.5
      - input: ref('polarity_rules', 'coded_words')
        rows: [{term_code: 2, weight: 2, negated_weight: -3, opinion_weight: 2.5, negated_opinion_weight: 1}]
      - input: ref('polarity_rules', 'coded_phrases')
        rows: [{phrase_key: 2, weight: -1}, {phrase_key: 3, weight: 0.4}]
    expect:
      format: csv
      rows: |
        position,word_contribution,phrase_contribution,is_opinion
        2,0.75,0,false
        4,-0.75,-0.25,true
        5,-0.75,0,true
        6,0.5,0.1,false

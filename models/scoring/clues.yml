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
          rule_key,multiplier
          0,1
          1,1
          3,1.5
      - input: ref('polarity_rules', 'coded_words')
        rows: [{term_code: 2, weight: 2, negated_weight: -3, opinion_weight: 2.5, negated_opinion_weight: 1}]
      - input: ref('polarity_rules', 'coded_phrases')
        rows: [{phrase_key: 0, weight: 0}, {phrase_key: 2, weight: -1}, {phrase_key: 3, weight: 0.4}]
    expect:
      format: csv
      rows: |
        position,word_points,phrase_points,strength
        2,7500,0,0
        4,-7500,-2500,4
        5,-7500,0,3
        6,5000,1000,0

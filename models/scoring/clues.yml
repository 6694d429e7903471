models:
  - name: clues
    description: One row per token that adds to a score. `clue_scores` has the same in words.

unit_tests:
  - name: a_word_adds_its_plain_or_negated_weight_and_a_pair_stands_unless_reversed_from_afar
    model: clues
    given:
      # "very good, not good good good": 1 very, 2 good, 3 not. Six tokens each count a quarter.
      - input: ref('polarity_rules', 'stg_tokens')
        rows: [{review_key: 1, terms: "[1, 2, 3, 2, 2, 2]", breaks: "[2, 0, 1, 0, 0, 0]"}]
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
          rule_key,action,multiplier,n3
          1,negates,0,not
          2,negates,0,
          3,scales,1.5,very
      - input: ref('polarity_rules', 'coded_words')
        format: csv
        rows: |
          term_code,weight,negated_weight,opinion_weight,negated_opinion_weight
          1,0,0,2.5,1
          2,2,-3,2.5,1
          3,0,0,2.5,1
      # "good not", "not good" and "good good".
      - input: ref('polarity_rules', 'coded_phrases')
        format: csv
        rows: |
          phrase_code,weight
          4294967299,9
          6442450946,-1
          4294967298,0.4
    expect:
      format: csv
      rows: |
        position,word_contribution,phrase_contribution,is_opinion
        2,0.75,0,false
        4,-0.75,-0.25,true
        5,-0.75,0,true
        6,0.5,0.1,false

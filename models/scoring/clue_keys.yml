models:
  - name: clue_keys
    description: >
      One row per token that adds to a score. `word_or_phrase` is its term's code or, if it ends a
      phrase, the negative of that one's key.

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
          rule_key,is_negating,is_scaling,multiplier,mask
          1,true,false,1,8
          2,true,false,1,16
          3,false,true,1.5,8
      - input: ref('polarity_rules', 'coded_words')
        format: csv
        rows: |
          term_code,weight,negated_weight
          1,0,0
          2,2,-3
          3,0,0
      # "good not", "not good" and "good good".
      - input: ref('polarity_rules', 'coded_phrases')
        format: csv
        rows: |
          phrase_code,phrase_key,weight
          4294967299,1,9
          6442450946,2,-1
          4294967298,3,0.4
    expect:
      format: csv
      rows: |
        position,word_or_phrase,rule_key,is_negated,length,clause_length
        2,2,3,false,7,2
        4,-2,1,true,7,5
        5,2,2,true,7,5
        6,2,,false,7,5
        7,-3,,false,7,5

models:
  - name: shifts
    description: One row per token on which a rule fires.

unit_tests:
  - name: a_negator_crosses_an_intensifier_but_not_a_comma_a_contrast_a_lexicon_word_or_a_shifter
    model: shifts
    given:
      # 1 not, 2 very, 3 good, 4 but, 5 lacks, 6 today
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,terms,breaks
          1,"[1, 2, 3]","[2, 0, 0]"
          2,"[1, 2, 3]","[2, 1, 0]"
          3,"[1, 4, 3]","[2, 0, 0]"
          4,"[1, 2, 6]","[2, 0, 0]"
          5,"[1, 3, 6]","[2, 0, 0]"
          6,"[5, 3]","[2, 0]"
          7,"[1, 5, 3]","[2, 0, 0]"
      - input: ref('polarity_rules', 'coded_rules')
        format: csv
        rows: |
          rule_key,action,polarity,distance,mask,c1,c2,c3,c4,c5,c6,anchor_code,anchor_distance
          1,blocks,,1,8,0,0,4,0,0,0,4,-1
          2,negates,positive,1,8,0,0,5,0,0,0,5,-1
          3,negates,,2,16,0,1,0,0,0,0,1,-2
          4,scales,both,1,8,0,0,2,0,0,0,2,-1
      - input: ref('polarity_rules', 'coded_clues')
        rows: [{term_code: 3, is_positive: true, is_listed: true}, {term_code: 6, is_listed: false}]
    expect:
      format: csv
      rows: |
        review_key,position,rule_key
        1,3,3
        2,3,4
        4,3,3
        6,2,2

models:
  - name: shifts
    description: One row per token on which a rule fires.

unit_tests:
  - name: a_negator_crosses_an_intensifier_but_not_a_comma_a_contrast_a_lexicon_word_or_a_shifter
    model: shifts
    given:
      # 1 not, 2 very, 3 good, 4 but, 5 lacks, 6 today, 7 please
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
          8,"[6, 4, 3, 6, 6, 3]","[2, 0, 0, 0, 0, 0]"
          9,"[7, 5, 3]","[2, 0, 0]"
          10,"[7, 6, 3]","[2, 0, 0]"
          11,"[7, 1, 2, 3]","[2, 0, 0, 0]"
      - input: ref('polarity_rules', 'coded_rules')
        format: csv
        rows: |
          rule_key,role,polarity,nearness_rank,strength_rank,length,reach_before,gap,mask,c1,c2,c3,c4,c5,c6,anchor_code,anchor_offset
          1,blocker,,2,5,1,1,0,8,0,0,4,0,0,0,4,-1
          2,shifter,positive,3,6,1,1,0,8,0,0,5,0,0,0,5,-1
          3,negator,,5,7,1,2,1,16,0,1,0,0,0,0,1,-2
          4,scaler,both,4,3,1,1,0,8,0,0,2,0,0,0,2,-1
          5,scaler,both,1,2,2,2,0,24,0,6,4,0,0,0,6,-2
          6,request,,6,8,1,2,1,16,0,7,0,0,0,0,7,-2
          7,scaler,both,7,4,1,2,1,16,0,6,0,0,0,0,6,-2
          8,override,positive,8,1,1,3,2,32,7,0,0,0,0,0,7,-3
      - input: ref('polarity_rules', 'coded_clues')
        format: csv
        rows: |
          term_code,polarity,is_listed
          1,,false
          2,,false
          3,positive,true
          4,,false
          5,,false
          6,,false
          7,,false
    expect:
      format: csv
      rows: |
        review_key,position,rule_key
        1,3,3
        2,3,4
        4,3,3
        6,2,2
        8,3,5
        8,6,7
        11,4,8

models:
  - name: shifts
    description: One row per token on which a rule fires.

unit_tests:
  - name: a_negator_reaches_across_an_intensifier_but_not_a_comma_or_a_contrast
    model: shifts
    given:
      # 1 not, 2 very, 3 good, 4 but
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,terms,breaks
          1,"[1, 2, 3]","[2, 0, 0]"
          2,"[1, 2, 3]","[2, 1, 0]"
          3,"[1, 4, 3]","[2, 0, 0]"
          4,"[2, 4]","[2, 0]"
      - input: ref('polarity_rules', 'coded_rules')
        format: csv
        rows: |
          rule_key,action,tier,polarity,mask,c1,c2,c3,c4,c5,c6,anchor_code,anchor_distance
          1,blocks,2,,8,0,0,4,0,0,0,4,-1
          2,negates,2,,16,0,1,0,0,0,0,1,-2
          3,scales,3,both,8,0,0,2,0,0,0,2,-1
      - input: ref('polarity_rules', 'coded_clues')
        format: csv
        rows: |
          term_code,is_positive
          1,
          2,
          3,true
          4,
    expect:
      format: csv
      rows: |
        review_key,position,rule_key
        1,3,2
        2,3,3

models:
  - name: fired_rules
    description: >
      One row per position in a review that a placement touches: the clue on which it fired, or one
      of its own words.
    columns:
      - {name: placement_key, description: The strongest placement that touches the position.}
      - {name: is_rule_word, description: "True for a word of that placement, which then adds 0."}

unit_tests:
  - name: the_strongest_matching_rule_fires_but_never_on_a_negator
    model: fired_rules
    given:
      - &terms
        input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code,is_first_spelling,is_negator
          never,1,true,true
          no,2,true,true
          lacks,3,true,false
      - &placements
        input: ref('polarity_rules', 'rule_placements')
        format: csv
        rows: |
          placement_key,prior_polarity,n2,n3,mask,anchor_slot
          1,negative,,unseen,8,3
          2,negative,,no,8,3
          3,negative,never,,16,2
          4,positive,,lacks,8,3
      # "never no problems", "no no", "no good"
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,position,term_code,is_positive,c1,c2,c3,c4,c5,c6
          1,3,4,false,0,1,2,0,0,0
          2,2,2,false,0,0,2,0,0,0
          3,2,5,true,0,0,2,0,0,0
    expect:
      format: csv
      rows: |
        review_key,position,placement_key,is_rule_word
        1,2,2,true
        1,3,2,false

  - name: a_clue_that_is_also_a_rule_word_takes_its_part_in_the_stronger_rule
    model: fired_rules
    given:
      - *terms
      - *placements
      # "never really lacks charm"
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,position,term_code,is_positive,c1,c2,c3,c4,c5,c6
          1,3,3,false,0,1,6,7,0,0
          1,4,7,true,1,6,3,0,0,0
    expect:
      format: csv
      rows: |
        position,placement_key,is_rule_word
        1,3,true
        3,3,false
        4,4,false

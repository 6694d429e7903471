models:
  - name: coded_rules
    description: One row per rule of the model whose words the reviews have.
    columns:
      - {name: role, description: "override, negator, shifter, scaler, blocker or request. `shifts` says which wins."}
      - {name: polarity, description: "The clues that it acts on: positive, negative or both. Null for every word."}
      - {name: c1, description: "With c2 to c6, the slots as codes. 0 is an empty slot."}
      - {name: length, description: Its words.}
      - {name: reach_before, description: "From the clue to the rule's first word, in tokens. reach_after is to its last."}
      - {name: gap, description: The tokens between a rule on the left and its clue.}
      - {name: nearness_rank, description: "1 is the nearest to its clue, and of those the longest."}
      - {name: strength_rank, description: 1 has the multiplier that is furthest from 1.}
      - {name: anchor_code, description: "The word by which it is found, at anchor_offset from the clue."}

unit_tests:
  - name: a_rule_has_a_role_and_is_found_by_its_rarest_word
    model: coded_rules
    given:
      - input: ref('polarity_rules', 'rule_entries')
        format: csv
        rows: |
          kind,entry,polarity,weight,note
          rule,* _ but,both,0.3,scales
          rule,very *,both,1.5,scales
          rule,not _ *,,-0.5,negates
          rule,lacks *,positive,-0.5,negates
          rule,not only *,,1,blocks
          rule,but _ _ *,positive,-1,forced
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code
          not,1
          only,2
          but,3
          lacks,4
    expect:
      format: csv
      rows: |
        pattern,role,multiplier,gap,reach_before,reach_after,nearness_rank,strength_rank,anchor_code,anchor_offset
        * _ but,scaler,0.3,0,0,2,4,4,3,2
        not _ *,negator,1,1,2,0,3,2,1,-2
        lacks *,shifter,1,0,1,0,2,3,4,-1
        not only *,blocker,1,0,2,0,1,5,2,-1
        but _ _ *,override,-1,2,3,0,5,1,3,-3

models:
  - name: coded_rules
    description: One row per rule of the model, and one for no rule.
    columns:
      - {name: rule_key, description: The lowest wins.}
      - name: c1
        description: >
          With c2 to c6, the slots as codes. 0 is an empty slot, and null a word that no review has.
      - {name: polarity_bits, description: The bits of coded_clues on which it acts.}
      - {name: anchor_code, description: "The word by which it is found, at anchor_distance from its clue."}
      - {name: gap, description: The tokens between a rule on the left and its clue.}
      - {name: negator_key, description: "Its rule_key if it is of this kind, as with the other four keys. A request is."}

unit_tests:
  - name: forced_rules_come_first_then_the_nearest_negator_then_the_strongest_of_the_rest
    model: coded_rules
    given:
      - input: ref('polarity_rules', 'rule_entries')
        format: csv
        rows: |
          kind,entry,polarity,weight,note
          rule,* but,both,0.3,scales
          rule,very *,both,1.5,scales
          rule,not _ *,,0,negates
          rule,not *,,0,negates
          rule,not only *,,1,blocks
          rule,far _ _ *,positive,-1,forced
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code
          not,1
          only,2
          but,3
    expect:
      format: csv
      rows: |
        rule_key,pattern,anchor_code,gap
        0,,,0
        1,far _ _ *,,2
        2,not only *,2,0
        3,not *,1,0
        4,not _ *,1,1
        5,* but,3,0
        6,very *,,0

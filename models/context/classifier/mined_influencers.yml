models:
  - name: mined_influencers
    description: One row per mined intensifier, negator or contrast word, and side of the clue.

unit_tests:
  - name: only_intensifiers_extend_a_list_that_exists
    model: mined_influencers
    given:
      - input: ref('polarity_rules', 'influences')
        format: csv
        rows: |
          phrase,role,side,is_mined
          very,intensifier,before,false
          super,intensifier,before,true
          but,contrast,before,false
          until,contrast,before,true
          değil,negator,after,true
    expect:
      rows:
        - {phrase: super, role: intensifier, side: before}
        - {phrase: değil, role: negator, side: after}

models:
  - name: coded_clues
    description: One row per term of the reviews.

unit_tests:
  - name: only_a_clue_has_a_polarity_and_a_learned_one_is_not_listed
    model: coded_clues
    given:
      - input: ref('polarity_rules', 'rule_entries')
        format: csv
        rows: |
          kind,entry,polarity,note
          clue,good,positive,lexicon
          clue,leaks,negative,learned
          clue,superb,positive,lexicon
          lexicon,kettle,,
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code
          good,1
          leaks,2
          kettle,3
          superb,
    expect:
      format: csv
      rows: |
        term_code,polarity,is_listed
        1,positive,true
        2,negative,false
        3,,false

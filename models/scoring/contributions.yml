models:
  - name: contributions
    description: One row per word or phrase that adds to a score.

unit_tests:
  - name: a_phrase_has_its_words_rule_only_if_it_is_negated_too
    model: contributions
    given:
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          position,rule_key,is_negated,has_phrase,is_phrase_negated,word_points,phrase_points
          1,,false,false,false,50,0
          2,7,true,true,false,-30,-20
          3,7,true,true,true,0,40
    expect:
      format: csv
      rows: |
        position,is_phrase,rule_key,is_negated,points
        1,false,,false,50
        2,false,7,true,-30
        2,true,,false,-20
        3,true,7,true,40

models:
  - name: stem_weights
    description: One row per stem that has a weight, and per word that may not take it.

unit_tests:
  - name: a_stem_has_the_mean_of_its_forms_which_a_vetoed_form_may_not_take
    model: stem_weights
    given:
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code,stem
          gute,1,gut
          guter,2,gut
          gutes,3,gut
          buch,4,buch
      - input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term,word_class
          gute,untagged
          guter,untagged
          gutes,barred
          buch,untagged
      - input: ref('polarity_rules', 'feature_counts')
        format: csv
        rows: |
          is_rehearsal,first_code,term_code,is_negated,support
          false,0,1,false,5
          false,0,2,false,3
          false,0,4,false,9
      - input: ref('polarity_rules', 'kept_weights')
        format: sql
        rows: |
          select 'word' as kind, * from (values ('gute', 2), ('guter', 1)) as words (entry, fitted_weight)
      - {input: "source('polarity_rules', 'person_names')", rows: []}
    expect:
      format: csv
      rows: |
        kind,entry,weight
        stem,gut,1.3
        word,gutes,0

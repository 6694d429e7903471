models:
  - name: aspect_synonyms
    description: >
      One row per thing that merges into a commoner one, which is `synonym_rank`.

unit_tests:
  - name: a_spelling_merges_only_when_it_is_used_alike
    model: aspect_synonyms
    given:
      - input: ref('polarity_rules', 'aspect_phrases')
        format: csv
        rows: |
          phrase_rank,entry,shape,term_1,uses
          1,ads,w,1,40
          2,adds,w,2,30
          3,adsl,w,3,30
          4,bed,w,4,30
          5,map,w,5,30
      - input: ref('polarity_rules', 'aspect_forms')
        format: csv
        rows: |
          phrase_rank,form_rank,stands_alone
          1,1,true
          2,2,true
          3,3,true
          4,4,true
          5,5,true
      - input: ref('polarity_rules', 'aspect_contexts')
        format: csv
        rows: |
          phrase_rank,is_before,term_code,uses
          1,true,7,40
          2,true,7,30
          3,true,8,30
          4,true,7,30
          5,true,9,30
    expect:
      format: csv
      rows: |
        form_rank,synonym_rank,likeness
        2,1,1

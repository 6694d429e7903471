models:
  - name: aspect_forms
    description: >
      One row per phrase that names a thing or a mishap. `form_rank` is the commonest phrase of the
      same stems. A phrase that does not stand alone is a thing with an empty noun.

unit_tests:
  - name: plurals_and_split_spellings_are_one_form_but_park_and_parking_are_not
    model: aspect_forms
    given:
      - input: ref('polarity_rules', 'aspect_phrases')
        format: csv
        rows: |
          phrase_rank,entry,shape,term_1,term_2,term_3,uses,texts
          1,login,w,1,0,0,9,9
          2,log in,wp,2,3,0,8,8
          3,parking,w,4,0,0,7,7
          4,park,w,5,0,0,6,6
          5,parks,w,6,0,0,5,5
      - input: ref('polarity_rules', 'aspect_profiles')
        format: csv
        rows: |
          phrase_rank
          1
          2
          3
          4
          5
      - input: ref('polarity_rules', 'aspect_terms')
        format: csv
        rows: |
          term_code,stem,part_of_speech,shape
          1,login,noun,w
          2,log,noun,w
          3,in,preposition,p
          4,park,noun,w
          5,park,noun,w
          6,park,noun,w
      - input: ref('polarity_rules', 'aspect_words')
        format: csv
        rows: |
          term_code,is_thing,is_mishap
          1,true,false
          2,false,false
          4,true,false
          5,true,false
          6,true,false
    expect:
      format: csv
      rows: |
        phrase_rank,form_rank
        1,1
        2,1
        3,3
        4,4
        5,4

models:
  - name: aspect_things
    description: >
      One row per phrase that mentions a thing or a mishap. `aspect_rank` is the phrase that names
      its aspect.

unit_tests:
  - name: the_product_is_no_aspect_and_a_loose_compound_goes_under_its_thing
    model: aspect_things
    given:
      - input: ref('polarity_rules', 'aspect_forms')
        format: csv
        rows: |
          phrase_rank,form_rank,stands_alone
          1,1,true
          2,2,true
          3,3,true
          4,4,true
          5,5,false
      - input: ref('polarity_rules', 'aspect_synonyms')
        rows: []
      - input: ref('polarity_rules', 'aspect_phrases')
        format: csv
        rows: |
          phrase_rank,entry,shape,term_1,term_2,term_3,uses
          1,hotel,w,1,0,0,100
          2,room,w,2,0,0,90
          3,hilton,w,3,0,0,50
          4,hotel room,ww,1,2,0,10
          5,room type,we,2,4,0,5
      - input: ref('polarity_rules', 'aspect_profiles')
        format: csv
        rows: |
          phrase_rank,pointed_uses
          1,30
          2,2
          3,0
          4,0
          5,0
      - input: ref('polarity_rules', 'aspect_own_names')
        format: sql
        rows: |
          select 3 as phrase_rank
    expect:
      format: csv
      rows: |
        phrase_rank,aspect_rank
        2,2
        4,2
        5,2

models:
  - name: aspect_profiles
    description: >
      One row per phrase that is not negated, with how often it has each telling kind of neighbour.
      `noun_log_odds` is above 0 when its neighbours are those of nouns.

unit_tests:
  - name: a_word_with_the_neighbours_of_a_subject_is_a_noun_with_no_tagger
    model: aspect_profiles
    given:
      - input: ref('polarity_rules', 'aspect_phrases')
        format: csv
        rows: |
          phrase_rank,shape,term_1,uses,subject_uses
          1,w,1,10,5
          2,w,2,10,5
          3,w,3,10,0
          4,w,4,10,0
          5,w,5,10,0
      - input: ref('polarity_rules', 'aspect_contexts')
        format: csv
        rows: |
          phrase_rank,is_before,term_code,uses
          1,true,6,10
          2,true,6,10
          3,true,6,10
          4,true,7,10
          5,true,7,10
      - input: ref('polarity_rules', 'aspect_terms')
        format: csv
        rows: |
          term_code,intensifies_next
          1,false
          2,false
          3,false
          4,false
          5,false
          6,false
          7,true
    expect:
      format: csv
      rows: |
        phrase_rank,graded_uses,noun_log_odds
        1,0,4.4025
        2,0,4.4025
        3,0,4.4025
        4,10,-4.2587
        5,10,-4.2587

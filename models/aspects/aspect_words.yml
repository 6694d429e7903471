models:
  - name: aspect_words
    description: >
      One row per content word, with whether it names a thing or a mishap.

unit_tests:
  - name: opinions_and_qualities_are_no_things_and_what_keeps_happening_is_a_mishap
    model: aspect_words
    given:
      - input: ref('polarity_rules', 'aspect_phrases')
        format: csv
        rows: |
          phrase_rank,entry,shape,term_1,uses,excess_low_uses
          1,screen,w,1,20,0
          2,mess,w,2,20,5
          3,slow,w,3,20,5
          4,crashing,w,4,20,5
      - input: ref('polarity_rules', 'aspect_profiles')
        format: csv
        rows: |
          phrase_rank,noun_log_odds,graded_uses,negated_uses,final_uses,determined_uses,mishap_uses
          1,0.5,0,0,4,10,0
          2,0.5,0,0,4,10,0
          3,0.5,8,0,4,10,4
          4,-1,0,0,4,0,9
      - input: ref('polarity_rules', 'aspect_terms')
        format: csv
        rows: |
          term_code,stem,part_of_speech,lexicon_value
          1,screen,noun,
          2,mess,noun,-0.5
          3,slow,adjective,
          4,crash,participle,
    expect:
      format: csv
      rows: |
        phrase_rank,is_thing,is_mishap
        1,true,false
        2,false,false
        3,false,false
        4,false,true

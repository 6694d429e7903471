models:
  - name: aspect_failures
    description: >
      One row per negated phrase whose action is mostly in low-rated reviews. `aspect_rank` is the
      phrase that names its aspect.

unit_tests:
  - name: failures_of_one_action_share_a_whole_name_and_must_be_complaints
    model: aspect_failures
    given:
      - input: ref('polarity_rules', 'aspect_phrases')
        format: csv
        rows: |
          phrase_rank,entry,shape,term_1,term_2,term_3,uses,excess_low_uses
          1,send,w,1,0,0,50,0
          2,beat,w,2,0,0,50,0
          3,not send,nw,3,1,0,20,4
          4,can't send,nw,4,1,0,10,4
          5,can't beat,nw,4,2,0,10,-4
      - input: ref('polarity_rules', 'aspect_words')
        format: csv
        rows: |
          term_code,stem,tag,uses,noun_log_odds,is_graded,is_opinion
          1,send,verb,50,-1,false,false
          2,beat,verb,50,-1,false,false
      - input: ref('polarity_rules', 'aspect_terms')
        format: csv
        rows: |
          term_code,part_of_speech
          3,particle
          4,verb
      - input: ref('polarity_rules', 'aspect_things')
        rows: []
    expect:
      format: csv
      rows: |
        phrase_rank,aspect_rank
        3,4
        4,4

models:
  - name: aspect_contexts
    description: >
      One row per phrase, side and neighbouring term. On either side, a phrase's rows add up to its
      uses.

unit_tests:
  - name: a_phrase_has_a_neighbour_on_each_side_of_each_use
    model: aspect_contexts
    given:
      - input: ref('polarity_rules', 'aspect_uses')
        format: sql
        rows: |
          select 1 as term_1, 0 as term_2, 0 as term_3, 0 as term_4, term_before, term_after
          from (values (7, 0), (7, 8)) as uses (term_before, term_after)
      - input: ref('polarity_rules', 'aspect_phrases')
        format: csv
        rows: |
          phrase_rank,shape,term_1,term_2,term_3,term_4
          1,w,1,0,0,0
    expect:
      format: csv
      rows: |
        phrase_rank,is_before,term_code,uses
        1,true,7,2
        1,false,0,1
        1,false,8,1

models:
  - name: aspect_spans
    description: >
      One row per mention or contrast word in a review. No two share a position.

unit_tests:
  - name: the_longest_entry_wins_and_things_run_on_within_a_clause
    model: aspect_spans
    given:
      # "can't log in", "wine list" and "wine, list".
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,terms,breaks
          1,"[1, 2, 3]","[2, 0, 0]"
          2,"[4, 5]","[2, 0]"
          3,"[4, 5]","[2, 1]"
      - input: ref('polarity_rules', 'aspect_codes')
        format: csv
        rows: |
          entry_key,term_1,term_2,term_3,length,is_thing
          1,1,2,3,3,false
          2,1,2,0,2,false
          3,2,3,0,2,true
      - input: ref('polarity_rules', 'aspect_heads')
        format: sql
        rows: |
          select * from (values (1, null, false), (2, null, false), (4, 4, true), (5, 5, true))
              as heads (term_code, entry_key, is_thing)
    expect:
      format: csv
      rows: |
        review_key,position,length,entry_key
        1,1,3,1
        2,1,2,4
        3,1,1,4
        3,2,1,5

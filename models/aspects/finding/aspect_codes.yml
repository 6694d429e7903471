models:
  - name: aspect_codes
    description: >
      One row per phrase or contrast word of the model whose terms are all in the vocabulary.

unit_tests:
  - name: an_entry_with_a_term_that_no_text_holds_is_left_out
    model: aspect_codes
    given:
      - input: ref('polarity_rules', 'aspect_entries')
        format: csv
        rows: |
          kind,entry,note
          aspect,log in,login
          aspect,log out,logout
          aspect_contrast,but,
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term_code,term
          1,log
          2,in
          3,but
    expect:
      format: csv
      rows: |
        term_1,term_2,length,is_thing,aspect
        1,2,2,true,login
        3,0,1,false,

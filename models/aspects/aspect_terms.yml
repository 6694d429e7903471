models:
  - name: aspect_terms
    description: >
      One row per term. Its `shape` is w for a content word, e for an empty noun, s for a stop word,
      n for a negator, l for a link, p for a particle and c for an "and".

unit_tests:
  - name: a_listed_stem_takes_in_its_inflections_and_advice_is_no_failure
    model: aspect_terms
    given:
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term_code,term,stem,part_of_speech,is_function
          1,times,time,noun,false
          2,can't,can't,verb,false
          3,don't,don't,verb,false
          4,screen,screen,noun,false
          5,the,the,determiner,true
          6,und,und,,false
      - input: source('polarity_rules', 'aspect_lists')
        format: csv
        rows: |
          term,stem,role
          time,time,empty
          don't,,advice
          und,,stop
      - input: ref('polarity_rules', 'influences')
        format: csv
        rows: |
          phrase,role,side
          can't,negator,before
          don't,negator,before
      - {input: "ref('polarity_rules', 'word_priors')", rows: []}
    expect:
      format: csv
      rows: |
        term,shape
        times,e
        can't,n
        don't,.
        screen,w
        the,.
        und,s

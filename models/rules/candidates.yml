models:
  - name: candidates
    description: One row per pattern to be tested, spelt in terms.
    columns:
      - {name: c1, description: "{{ doc('polarity_c1') }}"}

unit_tests:
  - name: a_candidate_is_telling_words_together_on_one_side
    model: candidates
    given:
      - input: source('polarity_rules', 'vocabulary')
        format: csv
        rows: |
          word,term_code
          not,1
          to,2
          lid,3
          hindu,4
          very,5
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code,is_listed,is_function,is_intensifier,is_irrealis,part_of_speech
          not,1,true,false,false,false,
          to,2,true,true,false,false,
          lid,3,false,false,false,false,noun
          hindu,4,true,false,false,false,
          very,5,true,true,true,false,
      - input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term_code,word_class
          1,function
          2,function
          3,topic
          4,identity
          5,function
      - input: ref('polarity_rules', 'masks')
        format: csv
        rows: |
          mask,side,is_contiguous
          8,before,true
          24,before,true
          40,before,false
      - input: ref('polarity_rules', 'variation_rules')
        format: csv
        rows: |
          mask,n1,n2,n3
          8,,,not
          8,,,to
          8,,,lid
          8,,,hindu
          8,,,very
          24,,not,to
          24,,lid,not
          40,not,,very
    expect:
      format: csv
      rows: |
        pattern,may_intensify
        not *,true
        very *,true
        not to *,false

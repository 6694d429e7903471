models:
  - name: candidates
    description: >
      One row per prior polarity and pattern worth testing: a frequent variation rule of up to
      three words, with no gap between the words of one side. Its slots hold terms.
    columns:
      - {name: candidate_key, description: A number that holds for this build only.}
      - {name: prior_polarity, description: The polarity of the clues that it may flip.}
      - {name: c1, description: "{{ doc('polarity_c1') }}"}
      - {name: frequency, description: The sum over the variation rules that spell it.}

unit_tests:
  - name: candidates_are_short_unbroken_and_frequent_over_all_their_spellings
    model: candidates
    overrides: {vars: {polarity_rule_min_flips: 4}}
    given:
      - input: ref('polarity_rules', 'class_scales')
        rows: [{positive_reviews: 9, negative_reviews: 9}]
      - &rules
        input: ref('polarity_rules', 'variation_rules')
        format: csv
        rows: |
          review_polarity,mask,length,n1,n2,n3,n4,n5,n6,frequency
          negative,8,1,,,dont,,,,2
          negative,8,1,,,don't,,,,2
          positive,4,1,,,,but,,,4
          negative,4,1,,,,but,,,3
          negative,40,2,but,,don't,,,,9
          negative,5,2,,,,but,,don't,9
          negative,30,4,,but,don't,but,don't,,9
      - &vocabulary
        input: source('polarity_rules', 'vocabulary')
        rows: [{code: 1, word: dont}, {code: 2, word: don't}, {code: 3, word: but}]
      - &terms
        input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          code,term,term_code
          1,don't,1
          2,don't,1
          3,but,3
    expect:
      format: csv
      rows: |
        candidate_key,prior_polarity,n3,n4,c3,c4,frequency
        1,negative,,but,0,3,4
        2,positive,don't,,1,0,4

  - name: reviews_of_one_polarity_give_no_candidate
    model: candidates
    given:
      - input: ref('polarity_rules', 'class_scales')
        rows: [{positive_reviews: 0, negative_reviews: 9}]
      - *rules
      - *vocabulary
      - *terms
    expect: {rows: []}

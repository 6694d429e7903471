models:
  - name: review_uses
    description: >
      One row per rated review and use. A use is a sentiment word together with the placement that
      fired on it, if any.
    columns:
      - {name: placement_key, description: "{{ doc('polarity_use_placement') }}"}

unit_tests:
  - name: a_use_counts_once_in_a_rated_review_and_a_rule_word_is_no_use
    model: review_uses
    given:
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,position,term_code
          1,1,1
          1,2,1
          1,3,2
          1,4,1
          2,1,1
      - input: ref('polarity_rules', 'fired_rules')
        format: csv
        rows: |
          review_key,position,placement_key,is_rule_word
          1,3,7,true
          1,4,7,false
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, review_polarity: positive}, {review_key: 2}]
    expect:
      rows:
        - {review_key: 1, term_code: 1, placement_key: 0}
        - {review_key: 1, term_code: 1, placement_key: 7}

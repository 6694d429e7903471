models:
  - name: rated_clues
    description: >
      One row per clue of the first paper in a rated review, apart from negators and a word's uses
      past its tenth in one review. Candidates are confirmed on these.
    columns:
      - {name: is_flip, description: "1 if the clue is discordant, or else 0."}
      - name: expected
        description: >
          How often the word is discordant in reviews of about this length. That rate is shrunk
          toward the word's, and the word's toward its polarity's, each by 20 clues.

unit_tests:
  - name: rules_are_confirmed_only_on_the_papers_clues_in_rated_reviews
    model: rated_clues
    given:
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,term_code,is_positive
          1,1,true
          2,1,true
          3,1,true
          1,3,false
          1,4,true
      - &reviews
        input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key,review_polarity,token_count
          1,positive,3
          2,negative,50
          3,,3
      - &priors
        input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term,is_paper_clue
          good,true
          nice,true
          no,true
          comfy,false
      - &terms
        input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          code,term,is_negator
          1,good,false
          2,nice,false
          3,no,true
          4,comfy,false
    expect:
      rows: [{review_key: 1, term_code: 1, is_flip: 0}, {review_key: 2, term_code: 1, is_flip: 1}]

  - name: the_expected_discordance_depends_on_the_word_and_the_length_of_the_review
    model: rated_clues
    given:
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,term_code,is_positive
          1,1,true
          2,1,true
          2,2,true
      - *reviews
      - *priors
      - *terms
    # The polarity's rate is 3/5, so the words' are 13/22 and 13/21. Then (flips + 20 * rate) / 21.
    expect:
      format: csv
      rows: |
        review_key,term_code,expected
        1,1,0.562771
        2,1,0.610390
        2,2,0.637188

models:
  - name: term_counts
    description: One row per term or emoji in a rated review, with its reviews of each polarity.
    columns:
      - {name: positive_votes, description: The sum of the votes of its positive reviews.}

unit_tests:
  - name: a_term_counts_once_in_each_rated_review_whatever_its_spelling
    model: term_counts
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key,review_polarity,vote,tokens,emoji
          1,positive,0.5,"[1, 2, 1]",[3]
          2,negative,0.25,[2],[]
          3,,1,[1],[3]
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          code,term,term_code
          1,don't,1
          2,don't,1
          3,👍,3
    expect:
      format: csv
      rows: |
        term,positive_reviews,negative_reviews,positive_votes,negative_votes
        don't,1,1,0.5,0.25
        👍,1,0,0.5,0

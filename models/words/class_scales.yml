models:
  - name: class_scales
    description: >
      One row, with the factors that bring positive and negative reviews to the same size: the
      harmonic mean of their two totals.
    columns:
      - name: positive_review_scale
        description: With negative_review_scale, evens out the classes' totals of words.
      - name: positive_vote_scale
        description: With negative_vote_scale, evens out their totals of words times votes.

unit_tests:
  - name: both_classes_are_scaled_to_the_same_total
    model: class_scales
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_polarity,token_count,vote
          positive,4,0.75
          negative,12,0.25
          ,100,0.1
    expect:
      format: csv
      rows: |
        positive_review_scale,negative_review_scale,positive_vote_scale,negative_vote_scale
        1.5,0.5,1,1

  - name: a_review_of_emoji_alone_counts_as_one_word
    model: class_scales
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        rows:
          - {review_polarity: positive, token_count: 0, vote: 1}
          - {review_polarity: negative, token_count: 3, vote: 1}
    expect: {rows: [{positive_review_scale: 1.5, negative_review_scale: 0.5}]}

  - name: a_class_with_no_opposite_counts_for_nothing
    model: class_scales
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_polarity: positive, token_count: 4, vote: 0.5}]
    expect:
      rows:
        - {positive_reviews: 1, negative_reviews: 0, positive_review_scale: 0, positive_vote_scale: 0}

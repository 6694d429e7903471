models:
  - name: stg_reviews
    description: One row per review, with its tokens and the polarity that its stars give it.
    columns:
      - name: review_polarity
        description: Null for 3 stars or no rating. Such a review is scored but not learned from.
      - name: vote
        description: How much the rating says about each word, as 1 / sqrt(token_count).

unit_tests:
  - name: stars_give_a_review_its_polarity_and_length_dilutes_its_vote
    model: stg_reviews
    given:
      - input: source('polarity_rules', 'review_tokens')
        format: csv
        rows: |
          review_key,stars,tokens
          1,4,"[1, 2, 3, 4]"
          2,2,[1]
          3,3,[1]
          4,,[]
    expect:
      format: csv
      rows: |
        review_key,review_polarity,token_count,vote
        1,positive,4,0.5
        2,negative,1,1
        3,,1,1
        4,,0,1

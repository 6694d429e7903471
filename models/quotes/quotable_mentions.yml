models:
  - name: quotable_mentions
    description: >
      Up to a hundred rows per product, aspect and polarity, one per text, in the order in which to
      quote them. aspect_quotes takes the first three, and the report more.

unit_tests:
  - name: quotable_mentions_let_wordings_take_turns
    model: quotable_mentions
    given:
      - input: source('polarity_public', 'reviews')
        rows: [{review_key: 1}, {review_key: 2}, {review_key: 3}, {review_key: 4}]
      - input: source('polarity_rules', 'review_tokens')
        rows:
          - {review_key: 1, text_key: 1, terms: "[1, 2]"}
          - {review_key: 2, text_key: 2, terms: "[1, 2]"}
          - {review_key: 3, text_key: 3, terms: "[1, 2]"}
          - {review_key: 4, text_key: 1, terms: "[1, 2]"}
      - input: ref('polarity_rules', 'aspect_mentions')
        format: csv
        rows: |
          review_key,aspect,polarity,position,length,score
          1,room,negative,2,1,-3
          2,room,negative,2,1,-2
          3,room,negative,2,1,-1
          4,room,negative,2,1,-3
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,position,term_code,word_contribution,is_opinion
          1,1,7,-3,true
          2,1,7,-2,true
          3,1,8,-1,true
          4,1,7,-3,true
    expect:
      rows:
        - {rank: 1, review_key: 1}
        - {rank: 2, review_key: 3}
        - {rank: 3, review_key: 2}

models:
  - name: aspect_mentions
    description: One row per mention of an aspect in a review, with the opinion of it there.
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: aspect, data_type: string, description: "The aspect's name, such as `ads` or `customer service`."}
      - {name: position, data_type: int, description: "The mention's first token, counting from 1."}
      - {name: polarity, data_type: string, description: "positive, negative or neutral, by the sign of the score."}
      - {name: score, data_type: double, description: "The score of its statement."}
      - {name: length, data_type: int, description: How many tokens the mention has.}
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
      - {name: statement_position, data_type: int, description: The first token of the statement that it is in.}

unit_tests:
  - name: a_mention_has_the_score_of_its_statement
    model: aspect_mentions
    given:
      - input: ref('polarity_rules', 'aspect_spans')
        rows:
          - {review_key: 1, aspect: wine, statement_position: 1}
          - {review_key: 1, aspect: room, statement_position: 5}
      - input: ref('polarity_rules', 'statement_scores')
        rows:
          - {review_key: 1, position: 1, score: 1.5}
          - {review_key: 1, position: 5, score: -2}
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, review_id: a}]
    expect:
      rows:
        - {review_id: a, aspect: wine, polarity: positive, score: 1.5}
        - {review_id: a, aspect: room, polarity: negative, score: -2}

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
  - name: phrases_that_touch_are_one_mention_with_the_score_of_its_statement
    model: aspect_mentions
    given:
      # "good wine list, room. bad room service": 1 wine, 2 list, 3 room, 4 service.
      - input: ref('polarity_rules', 'stg_tokens')
        rows:
          - {review_key: 1, terms: "[9, 1, 2, 3, 8, 3, 4]", breaks: "[2, 0, 0, 1, 2, 0, 0]"}
      - input: ref('polarity_rules', 'stg_reviews')
        rows:
          - {review_key: 1, review_id: a}
      - input: ref('polarity_rules', 'statement_scores')
        rows:
          - {review_key: 1, position: 1, length: 4, score: 1.5}
          - {review_key: 1, position: 5, length: 3, score: -2}
      - input: ref('polarity_rules', 'aspect_codes')
        format: sql
        rows: |
          select *, 0 as term_3, 0 as term_4
          from (values (3, 4, 2, 1, 'room service'), (3, 0, 1, 2, 'room'), (1, 0, 1, 3, 'wine'), (2, 0, 1, 4, 'list'))
          as codes (term_1, term_2, length, precedence, aspect)
    expect:
      format: csv
      rows: |
        aspect,position,length,polarity,score,statement_position
        wine,2,2,positive,1.5,1
        room,4,1,positive,1.5,1
        room service,6,2,negative,-2,5

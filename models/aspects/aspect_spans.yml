models:
  - name: aspect_spans
    description: One row per mention of an aspect. aspect_mentions adds the opinion of it.

unit_tests:
  - name: phrases_that_touch_are_one_mention_in_their_statement
    model: aspect_spans
    given:
      # "good wine list, room. bad room service": 1 wine, 2 list, 3 room, 4 service.
      - input: ref('polarity_rules', 'stg_tokens')
        rows:
          - {review_key: 1, terms: "[9, 1, 2, 3, 8, 3, 4]", breaks: "[2, 0, 0, 1, 2, 0, 0]"}
      - input: ref('polarity_rules', 'statement_scores')
        rows:
          - {review_key: 1, position: 1, length: 4}
          - {review_key: 1, position: 5, length: 3}
      - input: ref('polarity_rules', 'aspect_codes')
        format: sql
        rows: |
          select *, 0 as term_3, 0 as term_4
          from (values (3, 4, 2, 1, 'room service'), (3, 0, 1, 2, 'room'), (1, 0, 1, 3, 'wine'), (2, 0, 1, 4, 'list'))
          as codes (term_1, term_2, length, precedence, aspect)
    expect:
      format: csv
      rows: |
        aspect,position,length,statement_position
        wine,2,2,1
        room,4,1,1
        room service,6,2,5

models:
  - name: contradicting_reviews
    description: >
      One row per review with 4 or 5 stars and a negative text, or 1 or 2 stars and a positive one.
      The first ranks are the likeliest to be mistaken ratings, and the last to be scoring errors.
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: stars, data_type: int, description: The rating on 1 to 5.}
      - {name: label, data_type: string, description: "The verdict on its text: positive or negative."}
      - {name: score, data_type: double, description: Its score in review_scores.}
      - name: strength
        data_type: double
        description: >
          How one-sided the text is: what its different clues add toward its label, over their
          number plus 10.
      - {name: rank, data_type: int, description: Its place for its label. 1 is the strongest.}
      - {name: product, data_type: string, description: "What was reviewed, or null if not known."}
      - {name: reviewed_at, data_type: timestamp, description: "When, in UTC, or null if not known."}
      - {name: text, data_type: string, description: "{{ doc('polarity_text') }}"}

unit_tests:
  - name: contradicting_reviews_put_one_sided_texts_first
    model: contradicting_reviews
    given:
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, review_id: repeats, stars: 1}
          - {review_key: 2, review_id: varied, stars: 2}
          - {review_key: 3, review_id: angry, stars: 5}
          - {review_key: 4, review_id: middling, stars: 3}
          - {review_key: 5, review_id: agrees, stars: 5}
      - input: ref('polarity_rules', 'review_scores')
        rows:
          - {review_key: 1, label: positive, score: 6.6}
          - {review_key: 2, label: positive, score: 6}
          - {review_key: 3, label: negative, score: -1.1}
          - {review_key: 4, label: negative, score: -1.1}
          - {review_key: 5, label: positive, score: 3}
      - input: ref('polarity_rules', 'clue_scores')
        rows:
          - {review_key: 1, word: best, contribution: 3.3}
          - {review_key: 1, word: best, contribution: 3.3}
          - {review_key: 2, word: good, contribution: 3}
          - {review_key: 2, word: nice, contribution: 3}
          - {review_key: 3, word: bad, contribution: -1.1}
          - {review_key: 4, word: bad, contribution: -1.1}
          - {review_key: 5, word: good, contribution: 3}
    expect:
      rows:
        - {review_id: varied, strength: 0.5, rank: 1}
        - {review_id: repeats, strength: 0.3, rank: 2}
        - {review_id: angry, strength: 0.1, rank: 1}

models:
  - name: star_sentiment
    description: One row per star rating, with what the texts of those reviews say.
    columns:
      - {name: stars, data_type: int, description: "The rating on 1 to 5, or null for unrated reviews."}
      - {name: review_count, data_type: bigint, description: "{{ doc('polarity_review_count') }}"}
      - {name: positive_texts, data_type: bigint, description: "{{ doc('polarity_positive_texts') }}"}
      - {name: negative_texts, data_type: bigint, description: "{{ doc('polarity_negative_texts') }}"}
      - {name: neutral_texts, data_type: bigint, description: "{{ doc('polarity_neutral_texts') }}"}
      - {name: unknown_texts, data_type: bigint, description: "{{ doc('polarity_unknown_texts') }}"}
      - {name: mixed_texts, data_type: bigint, description: "{{ doc('polarity_mixed_texts') }}"}
      - {name: positive_share, data_type: double, description: "{{ doc('polarity_positive_share') }}"}

unit_tests:
  - name: star_sentiment_keeps_unrated_reviews
    model: star_sentiment
    given:
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, stars: 5}
          - {review_key: 2, stars: 5}
          - {review_key: 3, stars: 5}
          - {review_key: 4, stars: null}
      - input: ref('polarity_rules', 'review_scores')
        rows:
          - {review_key: 1, label: positive}
          - {review_key: 2, label: negative}
          - {review_key: 3, label: neutral}
          - {review_key: 4, label: unknown}
    expect:
      rows:
        - {stars: 5, review_count: 3, neutral_texts: 1, positive_share: 0.5}
        - {stars: null, review_count: 1, neutral_texts: 0, positive_share: null}

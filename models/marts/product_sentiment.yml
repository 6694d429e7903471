models:
  - name: product_sentiment
    description: >
      One row per product, with what the texts of its reviews say. Reviews that name no product are
      left out.
    columns:
      - {name: product, data_type: string, description: What was reviewed.}
      - {name: review_count, data_type: bigint, description: "{{ doc('polarity_review_count') }}"}
      - {name: positive_texts, data_type: bigint, description: "{{ doc('polarity_positive_texts') }}"}
      - {name: negative_texts, data_type: bigint, description: "{{ doc('polarity_negative_texts') }}"}
      - {name: neutral_texts, data_type: bigint, description: "{{ doc('polarity_neutral_texts') }}"}
      - {name: unknown_texts, data_type: bigint, description: "{{ doc('polarity_unknown_texts') }}"}
      - {name: mixed_texts, data_type: bigint, description: "{{ doc('polarity_mixed_texts') }}"}
      - {name: positive_share, data_type: double, description: "{{ doc('polarity_positive_share') }}"}
      - {name: average_stars, data_type: double, description: "{{ doc('polarity_average_stars') }}"}

unit_tests:
  - name: product_sentiment_averages_only_ratings
    model: product_sentiment
    given:
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, product: kettle, stars: 5}
          - {review_key: 2, product: kettle, stars: 2}
          - {review_key: 3, product: kettle, stars: null}
          - {review_key: 4, product: null, stars: 1}
      - input: ref('polarity_rules', 'review_scores')
        rows:
          - {review_key: 1, label: positive}
          - {review_key: 2, label: negative}
          - {review_key: 3, label: positive}
          - {review_key: 4, label: negative}
    expect:
      rows:
        - {product: kettle, review_count: 3, positive_share: 0.6667, average_stars: 3.5}

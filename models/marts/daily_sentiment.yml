models:
  - name: daily_sentiment
    description: >
      One row per day and product, with what that day's texts and stars say. Sum the counts for a
      longer period, and weight average_stars by rated_reviews.
      Reviews with no date are left out.
    columns:
      - {name: reviewed_on, data_type: date, description: "The day, in UTC."}
      - {name: product, data_type: string, description: "What was reviewed, or null if not known."}
      - {name: review_count, data_type: bigint, description: "{{ doc('polarity_review_count') }}"}
      - {name: positive_texts, data_type: bigint, description: "{{ doc('polarity_positive_texts') }}"}
      - {name: negative_texts, data_type: bigint, description: "{{ doc('polarity_negative_texts') }}"}
      - {name: neutral_texts, data_type: bigint, description: "{{ doc('polarity_neutral_texts') }}"}
      - {name: unknown_texts, data_type: bigint, description: "{{ doc('polarity_unknown_texts') }}"}
      - {name: mixed_texts, data_type: bigint, description: "{{ doc('polarity_mixed_texts') }}"}
      - {name: positive_share, data_type: double, description: "{{ doc('polarity_positive_share') }}"}
      - {name: positive_ratings, data_type: bigint, description: The reviews with 4 or 5 stars.}
      - {name: negative_ratings, data_type: bigint, description: The reviews with 1 or 2 stars.}
      - {name: rated_reviews, data_type: bigint, description: "{{ doc('polarity_rated_reviews') }}"}
      - {name: average_stars, data_type: double, description: "{{ doc('polarity_average_stars') }}"}

unit_tests:
  - name: daily_sentiment_groups_a_whole_day
    model: daily_sentiment
    given:
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, reviewed_at: "2025-03-01 00:00:00", stars: 4}
          - {review_key: 2, reviewed_at: "2025-03-01 23:59:59", stars: 3}
          - {review_key: 3, reviewed_at: "2025-03-02 00:00:00", stars: 2}
          - {review_key: 4, reviewed_at: null, stars: 5}
      - input: ref('polarity_rules', 'review_scores')
        rows:
          - {review_key: 1, label: positive}
          - {review_key: 2, label: positive}
          - {review_key: 3, label: negative}
          - {review_key: 4, label: positive}
    expect:
      rows:
        - {reviewed_on: "2025-03-01", positive_texts: 2, positive_ratings: 1, average_stars: 3.5}
        - {reviewed_on: "2025-03-02", positive_texts: 0, positive_ratings: 0, average_stars: 2}

models:
  - name: theme_trends
    description: >
      One row per product, theme and week in which a review had the theme. A view.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: theme_id, data_type: string, description: "{{ doc('polarity_theme_id') }}"}
      - {name: period_start, data_type: date, description: "The week's Monday, in UTC."}
      - {name: reviews, data_type: bigint, description: "{{ doc('polarity_theme_reviews') }}"}
      - {name: review_count, data_type: bigint, description: All the product's reviews of that week.}

unit_tests:
  - name: theme_trends_count_weeks_from_monday
    model: theme_trends
    given:
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, reviewed_at: "2025-03-03 00:00:00"}
          - {review_key: 2, reviewed_at: "2025-03-09 23:00:00"}
          - {review_key: 3, reviewed_at: "2025-03-10 00:00:00"}
          - {review_key: 4}
      - input: ref('polarity_rules', 'review_themes')
        rows: [{review_key: 2, theme_id: lid}, {review_key: 4, theme_id: lid}]
    expect:
      rows:
        - {product: null, theme_id: lid, period_start: "2025-03-03", reviews: 1, review_count: 2}

models:
  - name: attribute_theme_changes
    description: >
      One row per rise among a product's reviews that have one value of a kept column, against those
      reviews' own recent past, as in theme_changes. A view.
    columns:
      - {name: change_id, data_type: string, description: "{{ doc('polarity_change_id') }}"}
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: name, data_type: string, description: "{{ doc('polarity_attribute_name') }}"}
      - {name: value, data_type: string, description: "{{ doc('polarity_attribute_value') }}"}
      - {name: theme_id, data_type: string, description: "{{ doc('polarity_theme_id') }}"}
      - {name: theme, data_type: string, description: "{{ doc('polarity_theme_name') }}"}
      - {name: status, data_type: string, description: "{{ doc('polarity_change_status') }}"}
      - {name: started_on, data_type: date, description: "The day of the rise's first complaint, in UTC."}
      - {name: ended_on, data_type: date, description: "{{ doc('polarity_ended_on') }}"}
      - name: reviews
        data_type: bigint
        description: "The reviews with the theme, from started_on to last_reviewed_on."
      - {name: expected_reviews, data_type: double, description: "{{ doc('polarity_expected_complaints') }}"}
      - {name: z, data_type: double, description: "{{ doc('polarity_change_z') }}"}
      - {name: rank, data_type: int, description: "{{ doc('polarity_change_rank') }}"}
      - {name: found_on, data_type: date, description: The first day whose reviews showed the rise beyond doubt.}
      - {name: peaked_on, data_type: date, description: The last day of its worst week.}
      - {name: eased_on, data_type: date, description: "The first day whose reviews showed that it had eased, or null."}
      - {name: last_reviewed_on, data_type: date, description: "{{ doc('polarity_last_reviewed_on') }}"}
      - {name: review_count, data_type: bigint, description: All the reviews from started_on to last_reviewed_on.}
      - {name: earlier_complaints, data_type: bigint, description: "{{ doc('polarity_earlier_complaints') }}"}
      - {name: earlier_reviews, data_type: bigint, description: "{{ doc('polarity_earlier_reviews') }}"}
      - {name: copies, data_type: bigint, description: "{{ doc('polarity_copies') }}"}

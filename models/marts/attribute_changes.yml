models:
  - name: attribute_changes
    description: >
      One row per rise in complaints among a product's reviews that have one value of a kept column,
      against those reviews' own recent past, as in aspect_changes. A view.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: name, data_type: string, description: "{{ doc('polarity_attribute_name') }}"}
      - {name: value, data_type: string, description: "{{ doc('polarity_attribute_value') }}"}
      - {name: aspect, data_type: string, description: "{{ doc('polarity_aspect') }}"}
      - {name: period, data_type: string, description: "{{ doc('polarity_period') }}"}
      - {name: period_start, data_type: date, description: "{{ doc('polarity_period_start') }}"}
      - {name: last_reviewed_on, data_type: date, description: "{{ doc('polarity_last_reviewed_on') }}"}
      - {name: rank, data_type: int, description: "{{ doc('polarity_change_rank') }}"}
      - {name: z, data_type: double, description: "{{ doc('polarity_change_z') }}"}
      - {name: complaints, data_type: bigint, description: "{{ doc('polarity_complaints') }}"}
      - name: expected_complaints
        data_type: double
        description: "{{ doc('polarity_expected_complaints') }}"
      - {name: negative_mentions, data_type: bigint, description: "{{ doc('polarity_negative_mentions') }}"}
      - {name: expected_mentions, data_type: double, description: "{{ doc('polarity_expected_mentions') }}"}
      - {name: review_count, data_type: bigint, description: "{{ doc('polarity_review_count') }}"}
      - {name: earlier_complaints, data_type: bigint, description: "{{ doc('polarity_earlier_complaints') }}"}
      - {name: earlier_reviews, data_type: bigint, description: "{{ doc('polarity_earlier_reviews') }}"}
      - {name: status, data_type: string, description: "{{ doc('polarity_change_status') }}"}
      - {name: ended_on, data_type: date, description: "{{ doc('polarity_ended_on') }}"}

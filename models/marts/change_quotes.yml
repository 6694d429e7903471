models:
  - name: change_quotes
    description: >
      Up to three complaints from the period of each row of aspect_changes and attribute_changes,
      chosen as in aspect_quotes. A view.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: name, data_type: string, description: "The kept column, or null for a row of aspect_changes."}
      - {name: value, data_type: string, description: "{{ doc('polarity_attribute_value') }}"}
      - {name: aspect, data_type: string, description: "{{ doc('polarity_aspect') }}"}
      - {name: period_start, data_type: date, description: "{{ doc('polarity_period_start') }}"}
      - {name: rank, data_type: int, description: "{{ doc('polarity_quote_rank') }}"}
      - {name: quote, data_type: string, description: "{{ doc('polarity_quote') }}"}
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: stars, data_type: int, description: "{{ doc('polarity_quote_stars') }}"}
      - {name: position, data_type: int, description: "{{ doc('polarity_quote_position') }}"}

models:
  - name: aspect_quotes
    description: >
      Up to three complaints and three praises for each row of product_aspects, from different
      texts, chosen to be clear. A view.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: aspect, data_type: string, description: "{{ doc('polarity_aspect') }}"}
      - {name: polarity, data_type: string, description: "{{ doc('polarity_quote_polarity') }}"}
      - {name: rank, data_type: int, description: "{{ doc('polarity_quote_rank') }}"}
      - {name: quote, data_type: string, description: "{{ doc('polarity_quote') }}"}
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: stars, data_type: int, description: "{{ doc('polarity_quote_stars') }}"}
      - {name: position, data_type: int, description: "{{ doc('polarity_quote_position') }}"}

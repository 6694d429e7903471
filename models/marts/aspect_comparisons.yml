models:
  - name: aspect_comparisons
    description: >
      One row per product and aspect, against all other products together. There is a row where five
      reviews complain or praise, or where five would complain at the rate of all products. A view.
    columns:
      - {name: product, data_type: string, description: What was reviewed.}
      - {name: aspect, data_type: string, description: "{{ doc('polarity_aspect') }}"}
      - {name: review_count, data_type: bigint, description: "{{ doc('polarity_review_count') }}"}
      - {name: complaints, data_type: bigint, description: "{{ doc('polarity_complaints') }}"}
      - name: expected_complaints
        data_type: double
        description: The complaints in as many reviews of the other products.
      - name: complaint_z
        data_type: double
        description: "How sure the difference is. Above 0, this product has more complaints."
      - {name: praises, data_type: bigint, description: "{{ doc('polarity_praises') }}"}
      - name: expected_praises
        data_type: double
        description: The praises in as many reviews of the other products.
      - {name: praise_z, data_type: double, description: The same for praise.}

unit_tests:
  - name: aspect_comparisons_keep_complaints_that_did_not_come
    model: aspect_comparisons
    given:
      - input: ref('polarity_rules', 'product_aspects')
        rows:
          - {product: kettle, aspect: lid, complaints: 20, praises: 0}
          - {product: jug, aspect: colour, complaints: 1, praises: 2}
      - input: ref('polarity_rules', 'product_sentiment')
        rows:
          - {product: kettle, review_count: 100}
          - {product: jug, review_count: 100}
    expect:
      rows:
        - {product: kettle, aspect: lid, complaints: 20, expected_complaints: 0, complaint_z: 5.2655}
        - {product: jug, aspect: lid, complaints: 0, expected_complaints: 20, complaint_z: -5.2655}

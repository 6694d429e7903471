models:
  - name: aspect_spans
    description: >
      One row per mention or contrast word in a review. No two share a position.

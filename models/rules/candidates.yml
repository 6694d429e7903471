models:
  - name: candidates
    description: One row per pattern to be tested, spelt in terms.
    columns:
      - {name: c1, description: "{{ doc('polarity_c1') }}"}

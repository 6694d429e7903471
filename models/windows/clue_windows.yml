models:
  - name: clue_windows
    description: One row per sampled text and clue in it.
    columns:
      - {name: c1, description: "{{ doc('polarity_c1') }}"}

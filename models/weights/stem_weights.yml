models:
  - name: stem_weights
    description: One row per stem that has a weight, and per word that may not take it.

models:
  - name: example_occurrences
    description: One row per row of fit_examples and feature in it.

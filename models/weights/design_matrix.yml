models:
  - name: design_matrix
    description: One row per occurrence of a feature in a row of fit_examples.

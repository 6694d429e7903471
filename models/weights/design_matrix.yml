models:
  - name: design_matrix
    description: One row per occurrence of a feature in an example, for the fit and for its rehearsal.

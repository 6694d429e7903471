models:
  - name: fit_examples
    description: One row per example and fit that it is in.

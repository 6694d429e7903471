models:
  - name: example_texts
    description: One row per row of fit_examples.

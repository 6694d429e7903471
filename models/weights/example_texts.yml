models:
  - name: example_texts
    description: One row per example.

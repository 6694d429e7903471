models:
  - name: example_positions
    description: One row per token of an example.

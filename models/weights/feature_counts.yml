models:
  - name: feature_counts
    description: One row per fit and feature.
    columns:
      - {name: support, description: How often it occurs in the examples.}

models:
  - name: features
    description: One row per fit and feature that has a weight.
    columns:
      - {name: kind, description: "word, negated or phrase."}
      - {name: deviation, description: 0 for a feature that keeps its mean.}

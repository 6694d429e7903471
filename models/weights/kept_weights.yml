models:
  - name: kept_weights
    description: One row per word or phrase, plain or negated, that goes into the model.

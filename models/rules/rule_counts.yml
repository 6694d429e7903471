models:
  - name: rule_counts
    description: >
      One row per significant pattern and prior polarity. Counts from a sample are scaled up to the whole.

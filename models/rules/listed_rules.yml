models:
  - name: listed_rules
    description: One row per pattern that a word list gives.

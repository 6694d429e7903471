models:
  - name: rule_entries
    description: The rows of model_entries whose kind is rule, clue or lexicon.

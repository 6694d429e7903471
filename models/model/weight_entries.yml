models:
  - name: weight_entries
    description: The rows of model_entries whose kind is word, negated, phrase, negated_phrase or setting.

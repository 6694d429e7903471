models:
  - name: pattern_matches
    description: One row per significant pattern and clue that it matches.
    columns:
      - {name: is_surest, description: Whether no surer pattern matches the clue.}
      - {name: is_near_end, description: Whether the sentence ends within a word of the clue.}

models:
  - name: terms
    description: One row per term of the reviews, the lexicon or the overrides.
    columns:
      - {name: term_code, description: Null for a term that no review has.}
      - {name: is_listed, description: Whether a word list has it as a whole phrase.}

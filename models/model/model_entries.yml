models:
  - name: model_entries
    description: One row per entry of the model. docs/scoring.md describes the kinds.
    columns:
      - {name: kind, description: What sort of entry it is.}
      - {name: entry, description: "Its terms, its pattern or its name."}
      - {name: polarity, description: "Of a clue, or of the words that a rule acts on."}
      - {name: weight, description: "A weight, multiplier or value."}
      - name: note
        description: >
          What a rule does, where a clue is from, whether a word is an opinion word, or the value of
          a setting.
      - {name: support, description: How often it was seen.}

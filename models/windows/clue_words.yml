models:
  - name: clue_words
    description: One row per code that is a clue of the first paper, with its prior polarity.

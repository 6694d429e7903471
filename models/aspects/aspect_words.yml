models:
  - name: aspect_words
    description: One row per word of the vocabulary.

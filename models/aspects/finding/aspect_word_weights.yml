models:
  - name: aspect_word_weights
    description: One row per word that has a weight.

models:
  - name: coded_phrases
    description: One row per phrase of the model whose words the reviews have, and one for no phrase.

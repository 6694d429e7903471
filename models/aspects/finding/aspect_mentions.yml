models:
  - name: aspect_mentions
    description: One row per mention of an aspect in a review, with the opinion of it there.
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: aspect, data_type: string, description: "The aspect's name, such as `ads` or `can't log in`."}
      - {name: position, data_type: int, description: "The mention's first token, counting from 1."}
      - {name: polarity, data_type: string, description: "positive or negative by the sign of the score, and neutral near 0."}
      - {name: score, data_type: double, description: "The weights of the clues in its sentence, each fading with its distance."}
      - {name: length, data_type: int, description: How many tokens the mention has.}
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}

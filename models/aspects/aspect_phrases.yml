models:
  - name: aspect_phrases
    description: One row per phrase that three authors use, and that could name a thing.

models:
  - name: aspect_sample
    description: >
      One row per distinct rated text in the sample that aspects are learned from, with its tokens.
      `is_low` is true up to 3 stars. Empty when a model is pinned.

models:
  - name: aspect_opinions
    description: One row per clue that is strong enough to count toward a mention.

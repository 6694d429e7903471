models:
  - name: aspect_spellings
    description: One row per wording that three authors join, or give a capital.

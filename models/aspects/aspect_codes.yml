models:
  - name: aspect_codes
    description: One row per phrase of the model that the reviews could hold.

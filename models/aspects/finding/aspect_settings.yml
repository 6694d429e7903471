models:
  - name: aspect_settings
    description: One row, with a column for each setting.

models:
  - name: model_settings
    description: One row.

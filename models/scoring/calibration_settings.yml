models:
  - name: calibration_settings
    description: One row.

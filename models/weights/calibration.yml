models:
  - name: calibration
    description: One row.

models:
  - name: default_entries
    description: >
      The rows of model_entries that hold before any review. No build makes it: `score` and `explain`
      run it when there is no built database.

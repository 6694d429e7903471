models:
  - name: mined_rules
    description: One row per pattern that passed both slope tests.
    columns:
      - {name: role, description: "negator, contrast, softener or intensifier."}

models:
  - name: influences
    description: One row per listed or mined phrase and role.
    columns:
      - {name: side, description: Whether it stands before or after the word that it acts on.}

models:
  - name: aspect_own_names
    description: >
      One row per word that is a product's own name.

models:
  - name: product_names
    description: One row per term that is a product's own name.

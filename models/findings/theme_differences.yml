models:
  - name: theme_differences
    description: >
      One row per pair of products and theme in which they really differ. `polarity compare` runs it
      on two groups of reviews, and no build does.

models:
  - name: reviews
    description: >
      One row per loaded review: the source `polarity_public.reviews`, under a name that a project
      with this package can `ref()`.

models:
  - name: source_reviews
    description: >
      One row per row of the models that the var polarity_reviews names, with `source` for the
      model's name, the id as text, and every column that we do not know in `extra`, as JSON.
    config: &loader
      materialized: view
      tags: loader
      # Spark has no Python models. `polarity hand-over` writes its sources.
      enabled: "{{ (target.type == 'duckdb') | as_bool }}"
  - name: load_options
    description: One row, with the language, lexicon and seed files that the vars name.
    config: *loader
  - name: load_summary
    description: >
      One row, with how many reviews the last run added, updated, removed and left out as
      erased. Making it runs the
      loader, which brings the sources up to date, so every model that reads one depends on it.
    config:
      <<: *loader
      materialized: table
      post_hook: "{{ polarity_rules.report_load() }}{{ polarity_rules.clone_sources() }}"
  - name: reviews
    description: >
      One row per loaded review: the source `polarity_public.reviews`, under a name that a project
      with this package can `ref()`.
  - name: review_attributes
    description: One row per kept column of a review, likewise.

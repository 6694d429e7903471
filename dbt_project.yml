name: polarity_rules
version: "0.5.0"
profile: polarity_rules
require-dbt-version: [">=1.11.0", "<2.0.0"]

flags:
  send_anonymous_usage_stats: false

on-run-start:
  - >-
    {{ polarity_rules.check_engine() if polarity_rules.builds_ours() }}
    {{ polarity_rules.attach_sources() }}{{ polarity_rules.load_seeds() }}{{ polarity_rules.open_stamps() }}
on-run-end:
  - "{{ polarity_rules.close_stamps(results) }}"

# A project with this package may also set polarity_reviews, polarity_model, polarity_language,
# polarity_lexicon, polarity_overrides, polarity_aspects, polarity_themes and polarity_encoder.
# docs/dbt-package.md explains them.
vars: &defaults
  # The first paper's threshold is polarity_min_weight. A value here would win over the one that
  # the database remembers. The default applies when there is neither.
  polarity_min_weight: null
  polarity_default_min_weight: 3

  # Rules are tested, and the fit is rehearsed, on a sample of the rated texts with this many tokens.
  polarity_sample_tokens: 6000000
  # The z that a word outside the lexicon needs to be a clue.
  polarity_clue_min_z: 2.5
  # A rule needs this z, with this many different clues.
  polarity_rule_min_z: 3
  polarity_rule_min_words: 8
  # A rule with a lower multiplier negates: the words in its scope get weights of their own.
  polarity_negator_multiplier: 0.15
  # False learns words and phrases alone, for comparison.
  polarity_use_rules: true

  # Before any review, a lexicon value of 1 has this weight.
  polarity_lexicon_log_odds: 3.5
  # Where the lexicon must stand in for ratings, its negative words count this many times.
  polarity_complaint_factor: 2
  # How much each word of a clause dilutes the others. 0 counts all of a text's words alike.
  polarity_clause_dilution: 0.2
  # The solver's steps. More change the verdicts little.
  polarity_fit_steps: 7
  # The most phrases to learn, which bounds the model's size.
  polarity_max_phrases: 54000
  # A feature with a smaller weight is left out of the model.
  polarity_least_weight: 0.15
  # A text is neutral unless it has an opinion word with this weight.
  polarity_opinion_weight: 0.8

  # Themes are learned from this many complaints and questions, and a fifth as many each of requests and of praise.
  polarity_theme_sample: 9000

  # Aspects are learned from a sample of the reviews that has about this many tokens.
  polarity_aspect_sample_tokens: 2000000

  # The share of a comparison's differences that may be chance, and the chance of a false rise in a year.
  polarity_false_discovery_rate: 0.05

models:
  polarity_rules:
    +materialized: table
    +persist_docs: {relation: false, columns: false}
    staging:
      +materialized: view
      stg_reviews:
        # dbt cannot list its vars, so the hook that stamps a build finds them here.
        +meta: *defaults
      build_settings:
        +materialized: table
    # With a pinned model, what is tagged `learning` reads no review. So once it is built,
    # `polarity build` leaves it out.
    words:
      rated_texts: &learning
        +tags: [learning]
      examples: *learning
      product_names: *learning
    windows: *learning
    weights: *learning
    patterns:
      <<: *learning
      # A public table: stable columns, held by a contract, with their descriptions stored.
      variation_rules: &public
        +access: public
        +contract: {enforced: true}
        +persist_docs: {relation: true, columns: true}
    rules:
      <<: *learning
      shifter_rules: *public
      intensifier_rules: *public
    model:
      rule_entries: *learning
      weight_entries: *learning
      word_polarities: *public
      phrase_polarities:
        <<: [*public, *learning]
      learning_summary: *public
    scoring:
      clue_scores: *public
      shifts: &per_review
        # Each row comes from one review. macros/project/per_review.sql explains the hooks.
        +materialized: "{{ 'incremental' if target.type == 'duckdb' else 'table' }}"
        +on_schema_change: append_new_columns
        +pre-hook: "{{ polarity_rules.first_batch() }}"
        +post-hook: "{{ polarity_rules.other_batches() }}"
      clue_keys: *per_review
      review_scores:
        <<: [*public, *per_review]
    statements:
      coded_lexicon:
        +materialized: ephemeral
      statement_scores: *per_review
    aspects:
      +materialized: ephemeral
      aspect_entries:
        <<: *learning
        +materialized: table
      aspect_spans: *per_review
      aspect_mentions: &public_view
        <<: *public
        +materialized: view
    themes:
      request_entries:
        +materialized: view
      coded_vague_terms:
        +materialized: ephemeral
      theme_settings:
        +materialized: ephemeral
      coded_themes:
        +materialized: ephemeral
      statement_kinds: *per_review
      statement_themes: *per_review
      theme_sample: *learning
      theme_entries: *learning
      theme_summary:
        <<: *learning
        # Spark has no Python models. `polarity build` learns the themes between two runs there.
        +enabled: "{{ (target.type == 'duckdb') | as_bool }}"
        +post-hook: "{{ polarity_rules.report_load() }}"
      statements: *public
      themes: *public
    context:
      contextual_lexicon: *public
      mined_contexts:
        +materialized: ephemeral
      # `polarity build` leaves these out until `polarity train` has stored examples.
      classifier:
        +materialized: view
        +tags: [classifier]
    findings:
      theme_differences:
        +materialized: ephemeral
    marts:
      <<: *public
      # Large, and seldom read.
      theme_trends: *public_view
      theme_quotes: *public_view
      attribute_themes: *public_view
      attribute_theme_changes: *public_view
      product_aspects: *public_view
      aspect_changes: *public_view
      aspect_comparisons: *public_view
      aspect_quotes: *public_view
      attribute_aspects: *public_view
      attribute_changes: *public_view
      attribute_quotes: *public_view
      change_quotes: *public_view
    package:
      +materialized: ephemeral
    evaluation:
      # Only `polarity evaluate` runs these, on reviews that were not learned from.
      +materialized: ephemeral

# In another project, dbt would point a test of ours at any model of theirs with the same name.
data_tests: &own_project_only
  polarity_rules:
    +enabled: "{{ (target.profile_name == 'polarity_rules') | as_bool }}"
unit_tests: *own_project_only

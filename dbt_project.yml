name: polarity_rules
version: "0.1.0"
profile: polarity_rules
require-dbt-version: [">=1.11.0", "<1.12.0"]

flags:
  send_anonymous_usage_stats: false

on-run-start:
  - "{{ polarity_rules.attach_sources() }}{{ polarity_rules.load_seeds() }}{{ polarity_rules.open_records() }}"
on-run-end:
  - "{{ polarity_rules.close_records(results) }}"

vars: &defaults
  # The first paper's threshold is polarity_min_weight. A value here would win over the one that
  # the database remembers. The default applies when there is neither.
  polarity_min_weight: null
  polarity_default_min_weight: 3

  # Words. A lexicon value of 1 stands for these log-odds, and counts as this many reviews.
  polarity_lexicon_log_odds: 2.5
  polarity_lexicon_reviews: 3
  # This share of the lexicon's log-odds stays in a weight, however many reviews there are.
  polarity_lexicon_lean: 0.5
  # What an unlisted word needs to be scored.
  polarity_word_min_z: 1.5
  polarity_word_min_log_odds: 0.25
  # What it needs to be one of the first paper's clues, when there is no lexicon.
  polarity_clue_min_z: 2.5
  polarity_clue_min_log_odds: 0.5

  # Rules. What a candidate needs to be confirmed. The z rises with the number of candidates.
  polarity_rule_min_flips: 4
  polarity_rule_min_z: 3
  polarity_rule_min_effect: 0.7
  # A rule gives way to others that carry this share of its excess flips,
  polarity_rule_carried_share: 0.7
  # and to a shorter one that has this share of its effect.
  polarity_rule_near_effect: 0.4
  # A rule with this effect also applies across a gap of a word or two.
  polarity_rule_slide_effect: 1.5

  # Weights under a rule. Before any data, negation multiplies a word's weight by this.
  polarity_negation_factor: -0.75
  # A negator also adds the lexicon's log-odds, reversed, times this, whatever the counts say.
  polarity_negation_lean: 2
  # An expected weight or rate counts as this many reviews.
  polarity_rule_reviews: 6

  # Aspects are learned from a sample of the rated texts that has about this many tokens.
  polarity_aspect_sample_tokens: 3000000

  # The share of the rows of aspect_changes and attribute_changes that may be expected to be chance.
  polarity_false_discovery_rate: 0.05

models:
  polarity_rules:
    +materialized: table
    +persist_docs: {relation: false, columns: false}
    staging:
      +materialized: view
      stg_reviews:
        # dbt cannot list its vars, so the hook that records a build finds them here.
        +meta: *defaults
      build_settings:
        +materialized: table
    patterns:
      # A public table: stable columns, held by a contract, with their descriptions stored.
      variation_rules: &public
        +access: public
        +contract: {enforced: true}
        +persist_docs: {relation: true, columns: true}
    rules:
      shifter_rules: *public
    weights:
      word_polarities: *public
      learning_summary: *public
    scoring:
      clue_scores: *public
      review_scores: *public
    aspects:
      aspect_sample: &inline
        +materialized: ephemeral
      aspect_uses: *inline
      aspect_own_names: *inline
      aspect_spans: *inline
      aspect_mentions: *public
    context:
      contextual_lexicon: *public
      mined_contexts:
        +materialized: ephemeral
      # `polarity build` leaves these out until `polarity train` has stored examples.
      classifier:
        +materialized: view
        +tags: [classifier, precompiled]
    quotes:
      +materialized: view
      +tags: [precompiled]
    marts:
      <<: *public
      +tags: [precompiled]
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

exposures:
  - name: polarity_report
    label: Polarity report
    type: dashboard
    description: The page that `polarity report --out FILE.html` writes.
    owner: {name: polarity-rules}
    depends_on:
      - ref('polarity_rules', 'themes')
      - ref('polarity_rules', 'product_themes')
      - ref('polarity_rules', 'theme_changes')
      - ref('polarity_rules', 'contradicting_reviews')
      - ref('polarity_rules', 'domain_words')
      - ref('polarity_rules', 'rule_examples')
      - ref('polarity_rules', 'star_sentiment')
      - ref('polarity_rules', 'clue_scores')
      - ref('polarity_rules', 'intensifier_rules')
      - ref('polarity_rules', 'learning_summary')
      - ref('polarity_rules', 'phrase_polarities')
      - ref('polarity_rules', 'review_themes')
      - ref('polarity_rules', 'shifter_rules')
      - source('polarity_public', 'held_out_accuracy')
      - source('polarity_public', 'load_rejects')
      - source('polarity_public', 'reviews')

models:
  - name: counted_uses
    description: One row per counted use, with a first weight for that word under that placement.
    columns:
      - name: expected_weight
        description: The placement's pull of the way from the word's plain weight to its negated one.
      - {name: counted_weight, description: "The use's log-odds, shrunk toward expected_weight."}
      - {name: lean, description: "What the lexicon adds, whatever the counts say."}
      - {name: first_weight, description: counted_weight + lean.}

unit_tests:
  - name: a_use_starts_from_its_rules_pull_and_keeps_a_lean_from_the_lexicon
    model: counted_uses
    overrides:
      vars: {polarity_rule_reviews: 6, polarity_lexicon_lean: 0.5, polarity_negation_lean: 1.5}
    given:
      - input: ref('polarity_rules', 'use_counts')
        format: csv
        rows: |
          term,placement_key,positive_count,negative_count
          good,0,9,1
          good,1,0,3
          good,2,0,0
      - input: ref('polarity_rules', 'counted_words')
        rows: [{term: good, lexicon_weight: 1, counted_weight: 2, negated_weight: -2}]
      - input: ref('polarity_rules', 'placement_pulls')
        format: csv
        rows: |
          placement_key,is_negation,expected_pull,pull
          1,true,1,0.5
          2,false,1,0.25
    # The counted weights are 2, ln(3 / 6) and 1.
    expect:
      format: csv
      rows: |
        placement_key,expected_weight,lean,first_weight
        0,,0.5,2.5
        1,0,-1.5,-2.1931
        2,1,0.25,1.25

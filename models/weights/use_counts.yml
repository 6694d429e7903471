models:
  - name: use_counts
    description: >
      One row per use, with its reviews of each polarity. Forced words and forced rules are left
      out, so that no count changes them.
    columns:
      - {name: placement_key, description: "{{ doc('polarity_use_placement') }}"}
      - {name: positive_count, description: "With negative_count, balanced as in term_weights."}

unit_tests:
  - name: uses_are_counted_in_balanced_classes_unless_they_are_forced
    model: use_counts
    given:
      - input: ref('polarity_rules', 'review_uses')
        format: csv
        rows: |
          review_key,term_code,placement_key
          1,1,0
          2,1,0
          2,1,2
          2,1,1
          1,2,0
      - input: ref('polarity_rules', 'stg_reviews')
        rows:
          - {review_key: 1, review_polarity: positive, vote: 0.75}
          - {review_key: 2, review_polarity: negative, vote: 0.25}
      - input: ref('polarity_rules', 'class_scales')
        format: csv
        rows: |
          positive_review_scale,negative_review_scale,positive_vote_scale,negative_vote_scale
          1.5,0.5,1,1
      - input: ref('polarity_rules', 'terms')
        rows: [{code: 1, term: good}, {code: 2, term: cheap}]
      - input: ref('polarity_rules', 'word_priors')
        rows: [{term: good, source: lexicon}, {term: cheap, source: forced}]
      - input: ref('polarity_rules', 'rule_placements')
        rows: [{placement_key: 1, is_forced: true}, {placement_key: 2, is_forced: false}]
    expect:
      format: csv
      rows: |
        term,placement_key,positive_reviews,negative_reviews,positive_count,negative_count
        good,0,1,1,1.5,0.5
        good,2,0,1,0,0.5

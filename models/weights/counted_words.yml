models:
  - name: counted_words
    description: One row per sentiment word, with its log-odds when plain and when negated.
    columns:
      - {name: counted_weight, description: "From its plain uses, shrunk toward lexicon_weight."}
      - name: negated_weight
        description: >
          From its uses after any listed negator, shrunk toward counted_weight times the var
          polarity_negation_factor.

unit_tests:
  - name: plain_and_negated_uses_of_a_word_are_weighed_apart
    model: counted_words
    overrides:
      vars: {polarity_lexicon_reviews: 3, polarity_rule_reviews: 6, polarity_negation_factor: -0.75}
    given:
      - input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term,source,lexicon_weight
          good,lexicon,1
          comfy,learned,0
          large,learned,0
          sofa,,0
      - input: ref('polarity_rules', 'use_counts')
        format: csv
        rows: |
          term,placement_key,positive_count,negative_count
          comfy,0,4.5,1.5
          large,1,0,1
          large,2,0,2
          large,3,9,0
      - input: ref('polarity_rules', 'rule_placements')
        format: csv
        rows: |
          placement_key,is_negation
          1,true
          2,true
          3,false
    # Plain "comfy" is ln(6 / 3), and negated "large" is ln(3 / 6).
    expect:
      format: csv
      rows: |
        term,counted_weight,negated_weight
        good,1,-0.75
        comfy,0.6931,-0.5198
        large,0,-0.6931

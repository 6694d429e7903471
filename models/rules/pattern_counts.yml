models:
  - name: pattern_counts
    description: >
      One row per screened candidate, with the figures that shifter_rules shows, counted once a
      review.
    columns:
      - name: top_word_excess
        description: >
          The most flips beyond those expected that any one word has. A word that makes up 30% of
          its polarity's clues counts as 0.

unit_tests:
  - name: z_and_effect_compare_the_flips_with_those_expected
    model: pattern_counts
    overrides: {vars: {polarity_rule_reviews: 6}}
    given:
      - input: ref('polarity_rules', 'candidate_matches')
        format: csv
        rows: |
          candidate_key,term_code,is_flip,expected
          1,1,1,0.25
          1,1,1,0.25
          1,2,1,0.25
          1,3,0,0.25
      - input: ref('polarity_rules', 'rated_clues')
        format: csv
        rows: |
          term_code,is_positive
          1,true
          1,true
          2,true
          3,true
    # z = sqrt(2 * (3 ln 3 - ln 3)), and effect = ln(4.5 / 5.5) + ln 3. Word 1 is half of all clues.
    expect:
      format: csv
      rows: |
        support,flips,expected_flips,flipped_words,top_word_excess,z,effect
        4,3,1,2,0.75,2.0963,0.8979

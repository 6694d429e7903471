models:
  - name: screened_candidates
    description: >
      One row per candidate whose quick counts show enough flips, z and effect. Only these are
      matched clue by clue.
    columns:
      - {name: min_z, description: "The z to beat, which rises with the number of candidates."}
      - {name: anchor_slot, description: "The slot of its longest term, by which clues look it up."}

unit_tests:
  - name: a_candidate_needs_enough_flips_z_and_effect
    model: screened_candidates
    overrides: &settings
      vars:
        polarity_rule_min_flips: 4
        polarity_rule_min_z: 3
        polarity_rule_min_effect: 0.7
        polarity_rule_carried_share: 0.7
        polarity_rule_reviews: 6
    given:
      # 2 has too few flips, 3 a z of 2.5, and 4 an effect of 0.34.
      - input: ref('polarity_rules', 'candidate_counts')
        format: csv
        rows: |
          candidate_key,support,flips,expected_flips
          1,20,15,4
          2,3,3,0.03
          3,6,4,1.2
          4,1000,260,200
    expect: {rows: [{candidate_key: 1, min_z: 3}]}

  - name: words_on_both_sides_of_the_clue_must_need_each_other
    model: screened_candidates
    overrides: *settings
    given:
      - input: ref('polarity_rules', 'candidate_counts')
        format: csv
        rows: |
          candidate_key,prior_polarity,mask,n3,n4,c1,c2,c3,c4,c5,c6,support,flips,expected_flips
          1,positive,4,,but,0,0,0,1,0,0,100,60,20
          2,positive,12,is,but,0,0,2,1,0,0,20,15,4
          3,positive,8,ne,,0,0,3,0,0,0,25,17,5
          4,positive,12,ne,pas,0,0,3,4,0,0,20,15,4
    expect:
      format: csv
      rows: |
        n3,n4,anchor_slot
        ,but,4
        ne,,3
        ne,pas,4

  - name: the_z_to_beat_rises_with_the_number_of_candidates
    model: screened_candidates
    overrides:
      vars:
        polarity_rule_min_flips: 4
        polarity_rule_min_z: 0
        polarity_rule_min_effect: 0
        polarity_rule_reviews: 6
    given:
      # Their z are 0.8 and 1.2. One candidate would have to beat 0.68, and two must beat 0.98.
      - input: ref('polarity_rules', 'candidate_counts')
        format: csv
        rows: |
          candidate_key,support,flips,expected_flips
          1,100,54,50
          2,100,56,50
    expect: {rows: [{candidate_key: 2}]}

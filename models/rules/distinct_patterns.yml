models:
  - name: distinct_patterns
    description: >
      One row per confirmed pattern that no longer, shorter or overlapping one makes redundant, with
      the columns of confirmed_patterns.

unit_tests:
  - name: a_pattern_gives_way_to_a_longer_that_carries_it_or_a_shorter_that_is_nearly_as_strong
    model: distinct_patterns
    overrides: &settings
      vars: {polarity_rule_carried_share: 0.7, polarity_rule_near_effect: 0.4, polarity_rule_min_z: 3}
    given:
      # A negator is never carried. Filler is carried by half the usual share.
      - input: ref('polarity_rules', 'confirmed_patterns')
        format: csv
        rows: |
          candidate_key,pattern,prior_polarity,mask,c1,c2,c3,c4,c5,c6,effect,flips,expected_flips,is_negator,is_filler
          1,used _ _ *,positive,32,1,0,0,0,0,0,2,3,2,false,false
          2,used to be *,positive,56,1,2,3,0,0,0,2,3,2,false,false
          3,to be *,positive,24,0,2,3,0,0,0,2,3,1,false,true
          4,not *,positive,8,0,0,4,0,0,0,2,3,1,true,false
          5,is not *,positive,24,0,5,4,0,0,0,3,3,1,false,false
          6,sadly not *,positive,24,0,6,4,0,0,0,6,3,1,false,false
      - input: ref('polarity_rules', 'window_masks')
        rows: [{mask: 8}, {mask: 24}, {mask: 32}]
      # Each has a flip of its own, with a z of 3.7.
      - input: ref('polarity_rules', 'candidate_matches')
        format: csv
        rows: |
          candidate_key,review_key,is_flip,expected
          1,1,1,0.001
          2,2,1,0.001
          3,3,1,0.001
          4,4,1,0.001
          5,5,1,0.001
          6,6,1,0.001
    expect: {rows: [{pattern: used to be *}, {pattern: not *}, {pattern: sadly not *}]}

  - name: a_pattern_that_is_no_negator_needs_flips_that_no_stronger_one_takes
    model: distinct_patterns
    overrides: *settings
    given:
      - input: ref('polarity_rules', 'confirmed_patterns')
        format: csv
        rows: |
          candidate_key,pattern,effect,flips,expected_flips,is_negator
          1,* but,2,3,1,false
          2,too *,3,3,1,false
          3,not _ *,1,3,1,true
      - {input: "ref('polarity_rules', 'window_masks')", rows: []}
      - input: ref('polarity_rules', 'candidate_matches')
        format: csv
        rows: |
          candidate_key,review_key,position,is_flip,expected
          1,1,3,1,0.001
          2,1,3,1,0.001
          3,1,3,1,0.001
    expect: {rows: [{pattern: too *}, {pattern: not _ *}]}

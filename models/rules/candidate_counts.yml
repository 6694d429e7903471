models:
  - name: candidate_counts
    description: >
      One row per candidate that matches a rated clue within reach. These quick counts are for
      screening, and take every clue. Those of pattern_counts take one a review.
    columns:
      - {name: support, description: The clues that it matches.}
      - {name: flips, description: Those that are discordant.}
      - {name: expected_flips, description: The sum of their expected rates of discordance.}

unit_tests:
  - name: a_candidate_counts_every_matching_clue_of_its_prior_polarity
    model: candidate_counts
    given:
      - input: ref('polarity_rules', 'candidates')
        format: csv
        rows: |
          candidate_key,prior_polarity,mask,c1,c2,c3,c4,c5,c6
          1,positive,8,0,0,1,0,0,0
          2,positive,12,0,0,1,2,0,0
          3,negative,8,0,0,3,0,0,0
      - input: ref('polarity_rules', 'rated_clues')
        format: csv
        rows: |
          is_positive,c1,c2,c3,c4,c5,c6,is_flip,expected
          true,0,0,1,2,0,0,1,0.25
          true,0,0,1,0,0,0,0,0.5
          true,0,0,3,2,0,0,1,0.5
          false,0,0,1,2,0,0,1,0.5
      - {input: "ref('polarity_rules', 'window_masks')", rows: [{mask: 8}, {mask: 12}]}
    expect:
      rows:
        - {candidate_key: 1, support: 2, flips: 1, expected_flips: 0.75}
        - {candidate_key: 2, support: 1, flips: 1, expected_flips: 0.25}

models:
  - name: candidate_matches
    description: One row per screened candidate and rated review, for the first clue that it matches.

unit_tests:
  - name: a_repetitive_review_matches_a_candidate_only_once
    model: candidate_matches
    given:
      - input: ref('polarity_rules', 'screened_candidates')
        format: csv
        rows: |
          candidate_key,prior_polarity,anchor_slot,c1,c2,c3,c4,c5,c6
          1,positive,3,0,0,1,0,0,0
          2,positive,3,0,2,1,0,0,0
      # Review 2 has the other polarity, and review 3 has the word in another slot.
      - input: ref('polarity_rules', 'rated_clues')
        format: csv
        rows: |
          review_key,position,is_positive,c1,c2,c3,c4,c5,c6
          1,2,true,0,0,1,0,0,0
          1,5,true,0,2,1,0,0,0
          2,2,false,0,0,1,0,0,0
          3,3,true,0,1,2,0,0,0
    expect:
      rows:
        - {candidate_key: 1, review_key: 1, position: 2}
        - {candidate_key: 2, review_key: 1, position: 5}

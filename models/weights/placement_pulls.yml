models:
  - name: placement_pulls
    description: One row per placement, with how much like a negation it acts over all its words.
    columns:
      - name: pull
        description: >
          0 leaves a word's weight alone, and 1 gives its negated weight. It is fitted by least
          squares, as (moved + 2 * expected_pull) / (movable + 2), and held between 0 and 1.5.
      - {name: moved, description: "Over its uses, the sum of gap * positive reviews gained."}
      - name: movable
        description: >
          The sum of gap squared * reviews. A word's gap is the change that negation makes to its
          share of positive reviews.

unit_tests:
  - name: counts_move_a_pull_from_the_expected_one_within_bounds
    model: placement_pulls
    given:
      - input: ref('polarity_rules', 'rule_placements')
        format: csv
        rows: |
          placement_key,expected_pull
          1,0.85
          2,0.5
          3,0.5
          4,0.5
      # Negation takes the share of positive reviews from 1/2 to 1/4.
      - input: ref('polarity_rules', 'counted_words')
        rows: [{term: large, counted_weight: 0, negated_weight: -1.09861229}]
      - input: ref('polarity_rules', 'use_counts')
        format: csv
        rows: |
          term,placement_key,positive_count,negative_count
          large,2,8,24
          large,3,32,0
          large,4,0,320
    expect:
      format: csv
      rows: |
        placement_key,moved,movable,pull
        1,0,0,0.85
        2,2,2,0.75
        3,-4,2,0
        4,40,20,1.5

models:
  - name: repeated_patterns
    description: >
      One row per review polarity and pattern that two or more discordant windows match. Any other
      pattern has a weight of 0.
    columns:
      - {name: c1, description: "{{ doc('polarity_c1') }}"}
      - {name: frequency, description: "The windows that match it, each counted once."}

unit_tests:
  - name: masks_32_16_8_and_39_give_the_papers_patterns
    model: repeated_patterns
    given:
      # Twice [previous, review, was, as, i, was].
      - input: ref('polarity_rules', 'discordant_windows')
        format: csv
        rows: |
          review_key,position,review_polarity,c1,c2,c3,c4,c5,c6
          1,1,negative,21,22,23,24,25,23
          1,2,negative,21,22,23,24,25,23
      - input: ref('polarity_rules', 'window_masks')
        format: csv
        rows: |
          mask,length,flag
          32,1,0
          16,1,0
          8,1,0
          39,4,0
    expect:
      format: csv
      rows: |
        mask,c1,c2,c3,c4,c5,c6,frequency
        32,21,0,0,0,0,0,2
        16,0,22,0,0,0,0,2
        8,0,0,23,0,0,0,2
        39,21,0,0,24,25,23,2

  - name: a_window_with_two_empty_slots_counts_once_toward_each_of_15_patterns
    model: repeated_patterns
    given:
      # [_, _, not, needs, to, be]. The one in a positive review must repeat nothing.
      - input: ref('polarity_rules', 'discordant_windows')
        format: csv
        rows: |
          review_key,position,review_polarity,c1,c2,c3,c4,c5,c6
          1,1,negative,0,0,15,34,35,36
          1,2,negative,0,0,15,34,35,36
          1,3,positive,0,0,15,34,35,36
      # The last four cover an empty slot.
      - input: ref('polarity_rules', 'window_masks')
        format: csv
        rows: |
          mask,length,flag
          1,1,0
          2,1,0
          3,2,0
          4,1,0
          5,2,0
          6,2,0
          7,3,0
          8,1,0
          9,2,0
          10,2,0
          11,3,0
          12,2,0
          13,3,0
          14,3,0
          15,4,0
          24,2,0
          32,1,0
          56,3,0
          63,6,0
    expect:
      format: csv
      rows: |
        review_polarity,c3,c4,c5,c6,frequency
        negative,0,0,0,36,2
        negative,0,0,35,0,2
        negative,0,0,35,36,2
        negative,0,34,0,0,2
        negative,0,34,0,36,2
        negative,0,34,35,0,2
        negative,0,34,35,36,2
        negative,15,0,0,0,2
        negative,15,0,0,36,2
        negative,15,0,35,0,2
        negative,15,0,35,36,2
        negative,15,34,0,0,2
        negative,15,34,0,36,2
        negative,15,34,35,0,2
        negative,15,34,35,36,2

  - name: a_pair_seen_once_does_not_cost_its_window_the_patterns_without_that_pair
    model: repeated_patterns
    given:
      - input: ref('polarity_rules', 'discordant_windows')
        format: csv
        rows: |
          review_key,position,review_polarity,c1,c2,c3,c4,c5,c6
          1,1,negative,0,0,1,2,3,4
          1,2,negative,0,0,1,2,3,5
      - input: ref('polarity_rules', 'window_masks')
        format: csv
        rows: |
          mask,length,flag,wider_flags
          3,2,4,68
          7,3,64,64
          14,3,8192,8192
    expect: {rows: [{mask: 14, frequency: 2}]}

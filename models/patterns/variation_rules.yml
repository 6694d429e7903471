models:
  - name: variation_rules
    description: >
      One row per rule of the first paper: a pattern that recurs around discordant clues. These are
      candidates, ranked by how common they are. `shifter_rules` holds those that the data confirms.
    data_tests:
      - one_row_per: {arguments: {columns: [review_polarity, pattern]}}
      - holds: {arguments: {condition: "weight > 0 and weight = (frequency - 1) * length"}}
    columns:
      - name: review_polarity
        data_type: string
        description: The polarity of the reviews in which it was seen. Their clues had the other.
      - {name: n1, data_type: string, description: "{{ doc('polarity_n1') }}"}
      - {name: n2, data_type: string, description: "{{ doc('polarity_n2') }}"}
      - {name: n3, data_type: string, description: "{{ doc('polarity_n3') }}"}
      - {name: n4, data_type: string, description: "{{ doc('polarity_n4') }}"}
      - {name: n5, data_type: string, description: "{{ doc('polarity_n5') }}"}
      - {name: n6, data_type: string, description: "{{ doc('polarity_n6') }}"}
      - {name: pattern, data_type: string, description: "{{ doc('polarity_pattern') }}"}
      - {name: length, data_type: int, description: How many slots hold a word.}
      - {name: frequency, data_type: bigint, description: How many discordant windows it matches.}
      - {name: weight, data_type: bigint, description: (frequency - 1) * length.}
      - {name: mask, data_type: int, description: "The slots that hold a word. 32 is n1, and 1 is n6."}

unit_tests:
  - name: a_pattern_is_a_rule_when_its_weight_reaches_the_threshold
    model: variation_rules
    given:
      - input: ref('polarity_rules', 'repeated_patterns')
        format: sql
        rows: |
          select * from (values
              ('negative', 32, 21, 0, 0, 0, 0, 0, 6),
              ('negative', 16, 0, 22, 0, 0, 0, 0, 5),
              ('negative', 8, 0, 0, 23, 0, 0, 0, 4),
              ('negative', 39, 21, 0, 0, 24, 25, 23, 2),
              ('positive', 2, 0, 0, 0, 0, 25, 0, 5)
          ) as patterns (review_polarity, mask, c1, c2, c3, c4, c5, c6, frequency)
      - {input: "ref('polarity_rules', 'build_settings')", rows: [{min_weight: 4}]}
      - input: source('polarity_rules', 'vocabulary')
        format: csv
        rows: |
          code,word
          21,previous
          22,review
          23,was
          24,as
          25,i
    expect:
      format: csv
      rows: |
        review_polarity,n1,n2,n3,n4,n5,n6,pattern,length,weight
        negative,previous,,,,,,previous _ _ *,1,5
        negative,,review,,,,,review _ *,1,4
        negative,previous,,,as,i,was,previous _ _ * as i was,4,4
        positive,,,,,i,,* _ i,1,4

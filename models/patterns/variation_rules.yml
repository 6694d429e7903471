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

models:
  - name: intensifier_rules
    description: One row per context that strengthens a sentiment word.
    columns:
      - name: rule_id
        data_type: string
        description: >
          A hash of its words, so the same in every build.
      - {name: n1, data_type: string, description: "{{ doc('polarity_n1') }}"}
      - {name: n2, data_type: string, description: "{{ doc('polarity_n2') }}"}
      - {name: n3, data_type: string, description: "{{ doc('polarity_n3') }}"}
      - {name: n4, data_type: string, description: "{{ doc('polarity_n4') }}"}
      - {name: n5, data_type: string, description: "{{ doc('polarity_n5') }}"}
      - {name: n6, data_type: string, description: "{{ doc('polarity_n6') }}"}
      - {name: pattern, data_type: string, description: "{{ doc('polarity_pattern') }}"}
      - name: multiplier
        data_type: double
        description: >
          What it multiplies a word's log-odds by, which is above 1.
      - name: support
        data_type: bigint
        description: >
          The rated texts in which it matches a clue, for each polarity.
      - {name: rank, data_type: int, description: Its place by z. 1 is the surest.}
      - name: z
        data_type: double
        description: >
          How many standard errors its multiplier is above an inert context's. Null under a pinned
          model.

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

unit_tests:
  - name: an_intensifier_is_shown_in_its_nearest_form_and_ranked_by_z
    model: intensifier_rules
    given:
      - input: ref('polarity_rules', 'rule_entries')
        format: csv
        rows: |
          kind,entry,weight,note,support
          rule,very *,1.5,scales,90
          rule,very _ *,1.4,scales,20
          rule,so *,1.9,scales,30
          rule,too *,0.5,scales,20
          rule,never _ so *,1.5,affirms,
      - input: ref('polarity_rules', 'mined_rules')
        format: csv
        rows: |
          pattern,z
          very *,9
          so *,4
    expect:
      format: csv
      rows: |
        pattern,multiplier,rank
        very *,1.5,1
        so *,1.9,2

models:
  - name: shifter_rules
    description: >
      One row per confirmed rule and prior polarity: a context that weakens or reverses sentiment
      words. The counts are for the pattern shown, once a review, and are estimates where a corpus
      is larger than polarity_sample_tokens. They are null for a forced rule that the ratings did
      not confirm, and under a pinned model.
    data_tests:
      - one_row_per: {arguments: {columns: [rule_id]}}
    columns:
      - name: rule_id
        data_type: string
        description: >
          A hash of the prior polarity and the words, so the same in every build.
      - {name: prior_polarity, data_type: string, description: The polarity of the words it flips.}
      - {name: n1, data_type: string, description: "{{ doc('polarity_n1') }}"}
      - {name: n2, data_type: string, description: "{{ doc('polarity_n2') }}"}
      - {name: n3, data_type: string, description: "{{ doc('polarity_n3') }}"}
      - {name: n4, data_type: string, description: "{{ doc('polarity_n4') }}"}
      - {name: n5, data_type: string, description: "{{ doc('polarity_n5') }}"}
      - {name: n6, data_type: string, description: "{{ doc('polarity_n6') }}"}
      - {name: pattern, data_type: string, description: "{{ doc('polarity_pattern') }}"}
      - name: kind
        data_type: string
        description: >
          The second paper's kind of shifter: general if its words turn both polarities, negative if
          they only pull down, positive if they only pull up.
      - {name: support, data_type: bigint, description: The rated texts in which it matches a clue.}
      - {name: confidence, data_type: double, description: flips / support.}
      - {name: lift, data_type: double, description: flips / expected_flips.}
      - name: effect
        data_type: double
        description: >
          How far it raises the log-odds of discordance. With e = expected_flips / support, it is
          ln((flips + 2e) / (support - flips + 2(1 - e))) - ln(e / (1 - e)).
      - name: rank
        data_type: int
        description: >
          Its place for its prior polarity, by z * (1 - multiplier).
      - {name: flips, data_type: bigint, description: Those texts whose stars oppose the clue.}
      - name: expected_flips
        data_type: double
        description: >
          The flips expected from the same clues anywhere.
      - {name: flipped_words, data_type: bigint, description: How many different words it flipped.}
      - name: z
        data_type: double
        description: >
          How many standard errors its multiplier is below an inert context's.
      - {name: source, data_type: string, description: "mined, or forced by an override."}
      - name: multiplier
        data_type: double
        description: >
          What it multiplies a word's log-odds by. A negator's is near or below 0, and a softener's
          between 0 and 1.

unit_tests:
  - name: a_rule_is_shown_in_its_nearest_form_for_each_polarity_that_it_turns
    model: shifter_rules
    given:
      - input: ref('polarity_rules', 'rule_entries')
        format: csv
        rows: |
          kind,entry,polarity,weight,note,support
          rule,not *,,0,negates,50
          rule,not _ *,,0.2,negates,40
          rule,never *,,-0.5,negates,
          rule,too *,positive,0.5,scales,20
          rule,very *,both,1.5,scales,90
          rule,far from *,positive,-1,forced,
      - input: ref('polarity_rules', 'mined_rules')
        format: csv
        rows: |
          pattern,z
          not *,-8
          too *,-9
      - input: ref('polarity_rules', 'rule_counts')
        format: csv
        rows: |
          pattern,prior_polarity,support,flips,expected_flips
          not *,positive,40,32,8
    expect:
      format: csv
      rows: |
        prior_polarity,rank,pattern,kind,multiplier,confidence,lift,source
        positive,1,not *,general,0,0.8,4,mined
        positive,2,too *,negative,0.5,,,mined
        positive,3,far from *,negative,-1,,,forced
        negative,1,not *,general,0,,,mined

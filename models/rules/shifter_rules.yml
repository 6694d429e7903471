models:
  - name: shifter_rules
    description: >
      One row per confirmed rule: a context in which clues of one polarity are discordant far more
      often than those same words are elsewhere. The figures are for the pattern shown, counted
      once a review. They are null for a forced rule that the data did not confirm.
    data_tests:
      - one_row_per: {arguments: {columns: [rule_id]}}
      - holds: {arguments: {condition: "source = 'forced' or (flips <= support and lift > 1)"}}
    columns:
      - name: rule_id
        data_type: string
        description: A hash of the prior polarity and the words, so the same in every build.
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
          The second paper's kind of shifter: general if its words turn both polarities, negative
          if they only pull down, positive if they only pull up.
      - {name: support, data_type: bigint, description: The rated reviews in which it matches a clue.}
      - {name: confidence, data_type: double, description: flips / support.}
      - {name: lift, data_type: double, description: flips / expected_flips.}
      - name: effect
        data_type: double
        description: >
          How far it raises the log-odds of discordance. With e = expected_flips / support, it is
          ln((flips + 6e) / (support - flips + 6(1 - e))) - ln(e / (1 - e)).
      - name: rank
        data_type: int
        description: Its place for its prior polarity, by flips - expected_flips. 1 explains most.
      - {name: flips, data_type: bigint, description: Those reviews whose stars oppose the clue.}
      - name: expected_flips
        data_type: double
        description: The flips expected from the same clues in any reviews of the same length.
      - {name: flipped_words, data_type: bigint, description: How many different words it flipped.}
      - name: z
        data_type: double
        description: How sure the excess is, as the signed root of the likelihood ratio.
      - {name: source, data_type: string, description: "mined, or forced by an override."}

unit_tests:
  - name: each_rule_is_shown_once_with_its_kind_and_ranked_by_excess_flips
    model: shifter_rules
    given:
      - input: ref('polarity_rules', 'rule_placements')
        format: csv
        rows: |
          rule_id,prior_polarity,n2,n3,pattern,is_negation,is_forced
          a,positive,,not,not *,true,false
          a,positive,not,,not _ *,true,false
          ,negative,,not,not *,true,false
          b,positive,,too,too *,false,false
          c,negative,a,little,a little *,false,false
          d,positive,far,from,far from *,false,true
          e,negative,,less,less *,false,false
      - input: ref('polarity_rules', 'mined_patterns')
        format: csv
        rows: |
          rule_id,pattern,is_shown,support,flips,expected_flips
          a,not *,true,10,8,2
          a,not _ *,false,90,80,20
          b,too *,true,40,20,10
          c,a little *,true,10,6,2
          e,less *,true,10,4,1
      - input: ref('polarity_rules', 'confirmed_patterns')
        rows: [{prior_polarity: positive, n3: less}, {prior_polarity: negative, n3: less}]
    expect:
      format: csv
      rows: |
        prior_polarity,rank,pattern,kind,confidence,lift,source
        positive,1,too *,negative,0.5,2,mined
        positive,2,not *,general,0.8,4,mined
        positive,3,far from *,negative,,,forced
        negative,1,a little *,positive,0.6,3,mined
        negative,2,less *,general,0.4,4,mined

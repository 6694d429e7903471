models:
  - name: rule_slots
    description: >
      One row per filled slot of a shifter rule, with its distance from the clue. `kind` is general,
      positive, negative, or softener for a rule that does not reverse.

unit_tests:
  - name: a_slot_is_a_distance_from_the_clue
    model: rule_slots
    given:
      - input: ref('polarity_rules', 'influences')
        rows: [{phrase: not, role: negator}, {phrase: was, role: function}]
      - input: ref('polarity_rules', 'shifter_rules')
        format: csv
        rows: |
          rule_id,prior_polarity,kind,multiplier,n1,n3,n4
          r1,positive,negative,-0.2,not,,
          r2,positive,negative,-0.2,,was,once
          r3,positive,general,0.5,,,but
    expect:
      format: csv
      rows: |
        rule_id,kind,distance,term,slot_count
        r1,general,-3,not,1
        r2,negative,-1,was,2
        r2,negative,1,once,2
        r3,softener,1,but,1

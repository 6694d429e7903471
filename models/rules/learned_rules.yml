models:
  - name: learned_rules
    description: One row per rule, in the form of rule_entries.

unit_tests:
  - name: a_veto_holds_at_every_distance_for_the_polarity_that_it_names
    model: learned_rules
    given:
      - {input: "ref('polarity_rules', 'mined_rules')", rows: []}
      - {input: "ref('polarity_rules', 'rule_counts')", rows: []}
      - input: ref('polarity_rules', 'listed_rules')
        format: sql
        rows: |
          select *, -0.5 as multiplier, 'negates' as action
          from (values ('not *', null), ('no *', null), ('no _ *', null), ('never *', null), ('lacks *', 'positive'))
              as rules (pattern, polarity)
      - input: ref('polarity_rules', 'stg_overrides')
        format: csv
        rows: |
          kind,action,entry,polarity
          rule,veto,no *,positive
          rule,veto,no *,negative
          rule,veto,never *,negative
          rule,veto,lacks *,positive
          rule,force,far from *,positive
    expect:
      format: sql
      rows: |
        select *, null as support
        from (
            values
            ('not *', 'negates', null, -0.5),
            ('never *', 'negates', 'positive', -0.5),
            ('far from *', 'forced', 'positive', -1)
        ) as rules (pattern, action, polarity, multiplier)

models:
  - name: listed_rules
    description: One row per pattern that a word list gives.

unit_tests:
  - name: a_listed_shifter_negates_unless_its_slope_says_otherwise
    model: listed_rules
    given:
      - input: source('polarity_rules', 'influencers')
        format: csv
        rows: |
          phrase,role
          no longer,negator
          lacks,negative_shifter
          on the contrary,contrast
          very,intensifier
          never _ so *,affirming
          please,request
      - input: ref('polarity_rules', 'candidate_slopes')
        format: csv
        rows: |
          pattern,multiplier,standard_error
          no longer _ *,0.9,0.1
          lacks _ *,0.3,0.25
          lacks _ _ *,0.9,0.1
    expect:
      format: sql
      rows: |
        select * from (
            values
            ('no longer *', null, -0.5, 'negates'),
            ('no longer _ *', null, 0.84, 'negates'),
            ('lacks *', 'positive', -0.5, 'negates'),
            ('lacks _ *', 'positive', -0.075, 'negates'),
            ('never _ so *', 'both', 1.5, 'affirms'),
            ('please _ *', null, 1, 'suspends'),
            ('please _ _ *', null, 1, 'suspends'),
            ('on the contrary *', null, 1, 'blocks'),
            ('* on the contrary', 'both', 0.5, 'scales')
        ) as rules (pattern, polarity, multiplier, action)

models:
  - name: occurrences
    description: One row per token.
    columns:
      - {name: phrase_code, description: Null at the start of a clause.}

unit_tests:
  - name: a_pair_stands_within_a_clause_unless_a_negator_reverses_it_from_afar
    model: occurrences
    given:
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,terms,breaks
          1,"[1, 2, 3, 4]","[2, 0, 0, 1]"
      - input: ref('polarity_rules', 'shifts')
        format: csv
        rows: |
          review_key,position,rule_key
          1,2,1
          1,3,2
      - input: ref('polarity_rules', 'coded_rules')
        format: csv
        rows: |
          rule_key,action,multiplier,n3
          1,negates,0,not
          2,negates,0,
    expect:
      format: csv
      rows: |
        position,is_negated,multiplier,phrase_code
        1,false,1,
        2,true,1,2147483650
        3,true,1,
        4,false,1,

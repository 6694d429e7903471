models:
  - name: stg_overrides
    description: >
      One row per vetoed or forced word, and per rule and prior polarity. It merges the overrides
      that the database stores with those of the seed.
    columns:
      - name: polarity
        description: >
          A forced word's polarity, or the prior polarity of the words that a rule flips. It means
          nothing for a vetoed word.
      - {name: is_rule, description: "Whether the entry is a pattern, with a * for the clue."}

unit_tests:
  - name: a_stored_override_wins_over_the_seed
    model: stg_overrides
    given:
      - input: source('polarity_rules', 'stored_overrides')
        rows: [{action: veto, entry: cheap}]
      - input: ref('polarity_rules', 'overrides')
        rows: [{action: force, entry: " Cheap", polarity: positive}]
    expect: {rows: [{action: veto, entry: cheap, is_rule: false}]}

  - name: a_rule_with_no_polarity_covers_those_that_have_no_override_of_their_own
    model: stg_overrides
    given:
      - {input: "source('polarity_rules', 'stored_overrides')", rows: []}
      - input: ref('polarity_rules', 'overrides')
        rows:
          - {action: Force, entry: Won’t be *}
          - {action: veto, entry: won't be *, polarity: Negative}
    expect:
      rows:
        - {action: force, entry: won't be *, polarity: positive, is_rule: true}
        - {action: veto, entry: won't be *, polarity: negative, is_rule: true}

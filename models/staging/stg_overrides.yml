models:
  - name: stg_overrides
    description: >
      One row per vetoed or forced word or phrase, and per rule and prior polarity. It merges the
      file given to `--overrides` with the seed.
    columns:
      - name: polarity
        description: >
          A forced word's or phrase's polarity, or the prior polarity of the words that a rule
          flips. It means nothing for a vetoed word or phrase.
      - {name: kind, description: "word, phrase (two words), or rule (a pattern with a *)."}

unit_tests:
  - name: a_stored_override_wins_over_the_seed
    model: stg_overrides
    given:
      - input: source('polarity_rules', 'stored_overrides')
        rows: [{action: veto, entry: cheap}]
      - input: source('polarity_rules', 'seed_overrides')
        rows: [{action: force, entry: cheap, polarity: positive}, {action: veto, entry: runs small}]
    expect:
      rows: [{action: veto, entry: cheap, kind: word}, {action: veto, entry: runs small, kind: phrase}]

  - name: a_rule_with_no_polarity_covers_those_that_have_no_override_of_their_own
    model: stg_overrides
    given:
      - {input: "source('polarity_rules', 'stored_overrides')", rows: []}
      - input: source('polarity_rules', 'seed_overrides')
        rows: [{action: force, entry: far from *}, {action: veto, entry: far from *, polarity: negative}]
    expect:
      rows:
        - {action: force, entry: far from *, polarity: positive, kind: rule}
        - {action: veto, entry: far from *, polarity: negative, kind: rule}

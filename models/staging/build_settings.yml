models:
  - name: build_settings
    description: One row, with the settings under which this build ran.
    columns:
      - {name: revision, description: The revision of the sources that the build read.}
      - name: min_weight
        description: The var polarity_min_weight, or else the stored value, or else the default.

unit_tests:
  - name: a_threshold_given_now_wins_over_the_stored_one
    model: build_settings
    overrides: {vars: {polarity_min_weight: 0, polarity_default_min_weight: 3}}
    given: &stored
      - input: source('polarity_rules', 'settings')
        rows: [{name: min_weight, value: "10"}, {name: revision, value: "2"}]
    expect: {rows: [{min_weight: 0, revision: 2}]}

  - name: the_stored_threshold_wins_over_the_default
    model: build_settings
    overrides: &not_given {vars: {polarity_min_weight: null, polarity_default_min_weight: 3}}
    given: *stored
    expect: {rows: [{min_weight: 10}]}

  - name: the_default_threshold_applies_when_there_is_no_other
    model: build_settings
    overrides: *not_given
    given: [{input: "source('polarity_rules', 'settings')", rows: []}]
    expect: {rows: [{min_weight: 3}]}

models:
  - name: rule_placements
    description: >
      One row per prior polarity and pattern that the scorer looks for: each mined rule, forced rule
      and listed negator, at each gap at which it applies, unless it is vetoed.
    columns:
      - {name: placement_key, description: "Its rank by strength. Where several match, the lowest wins."}
      - {name: rule_id, description: Its row of shifter_rules. Null if it is only a listed phrase.}
      - name: strength
        description: >
          A mined pattern's effect, 1.5 for a negator, 9 for a false negator and 99 if forced. It
          fades with the gap.
      - name: expected_pull
        description: How far it should move a word toward its negated weight, from 0 to 1.
      - {name: is_negation, description: Whether it is a listed negator.}

unit_tests:
  - name: a_listed_negator_fades_with_the_gap_and_a_false_negator_outranks_it
    model: rule_placements
    given:
      - {input: "ref('polarity_rules', 'mined_patterns')", rows: []}
      - input: source('polarity_rules', 'influencers')
        format: csv
        rows: |
          phrase,role
          not,negator
          not only,false_negator
          the,function
      - &no_overrides {input: "ref('polarity_rules', 'stg_overrides')", rows: []}
    expect:
      format: csv
      rows: |
        placement_key,prior_polarity,pattern,mask,expected_pull,is_negation,rule_id
        1,negative,not only *,24,0,false,
        2,positive,not only *,24,0,false,
        3,negative,not only _ *,48,0,false,
        4,positive,not only _ *,48,0,false,
        5,negative,not *,8,1,true,
        6,positive,not *,8,1,true,
        7,negative,not _ *,16,0.85,true,
        8,positive,not _ *,16,0.85,true,
        9,negative,not _ _ *,32,0.7225,true,
        10,positive,not _ _ *,32,0.7225,true,

  - name: only_a_strong_mined_rule_applies_across_a_gap
    model: rule_placements
    overrides: &settings {vars: {polarity_rule_slide_effect: 1.5}}
    given:
      # The first id is the start of md5('positive hardly *').
      - &mined
        input: ref('polarity_rules', 'mined_patterns')
        format: csv
        rows: |
          rule_id,prior_polarity,n3,mask,pattern,effect
          63490f58fcb1,positive,hardly,8,hardly *,2
          b,positive,too,8,too *,1
      - &no_lists {input: "source('polarity_rules', 'influencers')", rows: []}
      - *no_overrides
    expect:
      format: csv
      rows: |
        placement_key,rule_id,pattern,strength,expected_pull
        1,63490f58fcb1,hardly *,2,1
        2,63490f58fcb1,hardly _ *,1.2,0.6
        3,b,too *,1,0.5
        4,63490f58fcb1,hardly _ _ *,0.72,0.36

  - name: a_veto_removes_a_rule_at_every_gap_and_a_forced_rule_comes_first
    model: rule_placements
    overrides: *settings
    given:
      - *mined
      - *no_lists
      - input: ref('polarity_rules', 'stg_overrides')
        format: csv
        rows: |
          action,entry,polarity,is_rule
          veto,hardly _ *,positive,true
          veto,too *,negative,true
          force,far from * _ now,positive,true
    expect:
      format: csv
      rows: |
        placement_key,n2,n3,n4,n5,is_forced
        1,far,from,,now,true
        2,,too,,,false

models:
  - name: confirmed_patterns
    description: >
      One row per candidate that the counts confirm, and whose flips are not explained by its own
      words, a topic or a set phrase. Near-copies are still among them.
    columns:
      - {name: own_effect, description: Its effect less the push of its words.}
      - {name: is_negator, description: Whether it is one listed negator and nothing more.}

unit_tests:
  - name: a_pattern_is_confirmed_only_if_nothing_else_explains_its_flips
    model: confirmed_patterns
    overrides: &settings
      vars:
        polarity_rule_min_flips: 4
        polarity_rule_min_z: 3
        polarity_rule_min_effect: 0.7
        polarity_rule_carried_share: 0.7
    given:
      - input: ref('polarity_rules', 'screened_candidates')
        format: csv
        rows: |
          candidate_key,prior_polarity,mask,n2,n3,min_z
          1,positive,8,,not,3
          2,positive,8,,too,3
          3,positive,8,,battery,3
          4,positive,8,,rare,3
          5,positive,8,,unsure,7
          6,positive,8,,awful,3
          7,positive,8,,refund,3
          8,positive,8,,crash,3
          9,positive,8,,virus,3
          10,positive,16,i,,3
          11,positive,16,paris,,3
      # 3 is a mild topic, 4 has too few flips and 5 too low a z. 6 is a sentiment word. Without
      # their push, 7 has too little effect and 8 too low a z. 9 is a set phrase, and 10 far filler.
      # 11 is a far topic.
      - input: ref('polarity_rules', 'pattern_counts')
        format: csv
        rows: |
          candidate_key,flips,expected_flips,top_word_excess,z,effect
          1,12,2,9,6,2
          2,12,2,1,6,1
          3,12,2,1,6,1
          4,3,1,1,6,2
          5,12,2,1,6,2
          6,12,2,1,6,2
          7,12,2,1,20,2
          8,12,2,1,4,2
          9,12,2,9,6,2
          10,12,2,1,6,3
          11,12,2,1,6,2
      - input: ref('polarity_rules', 'pattern_contexts')
        format: csv
        rows: |
          candidate_key,has_negator,has_influencer,has_sentiment_word,is_filler,push
          1,true,true,false,false,0
          2,false,true,false,false,0
          3,false,false,false,false,0
          4,false,false,false,false,0
          5,false,false,false,false,0
          6,false,false,true,false,0
          7,false,false,false,false,1.5
          8,false,false,false,false,1
          9,false,false,false,false,0
          10,false,false,false,true,0
          11,false,false,false,false,0
      - {input: "source('polarity_rules', 'influencers')", rows: [{phrase: not}]}
    expect: {rows: [{pattern: not *, is_negator: true}, {pattern: too *, is_negator: false}]}

  - name: with_no_word_lists_a_mild_effect_is_enough
    model: confirmed_patterns
    overrides: *settings
    given:
      - input: ref('polarity_rules', 'screened_candidates')
        rows: [{candidate_key: 1, prior_polarity: positive, mask: 8, n3: not, min_z: 3}]
      - input: ref('polarity_rules', 'pattern_counts')
        rows: [{candidate_key: 1, flips: 12, expected_flips: 2, top_word_excess: 1, z: 6, effect: 1}]
      - input: ref('polarity_rules', 'pattern_contexts')
        format: csv
        rows: |
          candidate_key,has_negator,has_influencer,has_sentiment_word,is_filler,push
          1,false,false,false,false,0
      - {input: "source('polarity_rules', 'influencers')", rows: []}
    # The id is the start of md5('positive not *').
    expect: {rows: [{pattern: not *, rule_id: 5d003070c55d}]}

models:
  - name: pattern_contexts
    description: One row per screened candidate, saying what kind of words it is made of.
    columns:
      - {name: has_negator, description: Whether a listed negator stands before the clue.}
      - {name: has_sentiment_word, description: Whether another clue in it explains the flips.}
      - {name: has_influencer, description: Whether it holds a word or phrase listed as a shifter.}
      - {name: is_filler, description: Whether it is all function words and connectors.}
      - name: push
        description: >
          The log-odds by which its words move a review toward the flip when they are used
          elsewhere. Negators before the clue and listed phrases have none.

unit_tests:
  - name: a_patterns_words_are_judged_by_their_role_their_side_and_their_own_weight
    model: pattern_contexts
    given:
      - input: ref('polarity_rules', 'screened_candidates')
        format: csv
        rows: |
          candidate_key,prior_polarity,n2,n3,n4
          1,positive,,never,
          2,positive,,,never
          3,positive,,awful,
          4,negative,,awful,
          5,positive,used,to,
          6,positive,,to,
      - input: ref('polarity_rules', 'pattern_counts')
        format: csv
        rows: |
          candidate_key,support
          1,10
          2,10
          3,10
          4,10
          5,10
          6,10
      - input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term,is_paper_clue,lexicon_weight,overall_weight,review_count
          never,false,0,-2,40
          awful,true,-2,-1,20
          used,false,0,-1,20
          to,false,0,0,20
      - input: source('polarity_rules', 'influencers')
        format: csv
        rows: |
          phrase,role
          never,negator
          used to,general_shifter
          to,function
    expect:
      format: csv
      rows: |
        candidate_key,has_negator,has_influencer,has_sentiment_word,is_filler,push
        1,true,true,false,false,0
        2,false,false,false,false,1.5
        3,false,false,true,false,0.5
        4,false,false,false,false,0
        5,false,true,false,false,0
        6,false,false,false,true,0

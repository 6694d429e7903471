models:
  - name: features
    description: One row per fit and feature that has a weight.
    columns:
      - {name: kind, description: "word, negated, phrase or negated_phrase."}
      - {name: deviation, description: 0 for a feature that keeps its mean.}

unit_tests:
  - name: the_prior_is_the_lexicons_value_and_a_share_of_the_log_odds
    model: features
    overrides:
      vars: {polarity_lexicon_log_odds: 4}
    given:
      - input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term,term_code,word_class,listed_value,prior_polarity,positive_reviews,negative_reviews
          good,1,lexicon,0.5,positive,30,3
          lid,2,topic,0,,3,9
          hindu,3,identity,0,,0,9
      - input: ref('polarity_rules', 'feature_counts')
        format: csv
        rows: |
          is_rehearsal,first_code,term_code,is_negated,support,log_odds,z
          false,0,1,false,33,2,4
          false,0,2,false,12,-1,-2
          false,0,3,false,9,-2,-2
      - {input: "ref('polarity_rules', 'stg_overrides')", rows: []}
      - {input: "ref('polarity_rules', 'examples')", rows: []}
      - {input: "source('polarity_rules', 'influencers')", rows: []}
    expect:
      format: csv
      rows: |
        is_rehearsal,kind,entry,mean,deviation
        false,word,good,3.8,3.22
        false,negated,good,-2.6,0
        false,word,lid,-0.3,1.3
        true,word,good,2,0
        true,negated,good,-2,0

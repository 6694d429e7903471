models:
  - name: word_priors
    description: >
      One row per weighed or overridden term, saying whether it is a sentiment word and with which
      prior polarity.
    columns:
      - name: source
        description: forced, lexicon or learned, in that order. Null if it is no sentiment word.
      - {name: lexicon_weight, description: "As in term_weights, unless an override replaces it."}
      - name: is_paper_clue
        description: >
          Whether rules are confirmed on it. Those are the lexicon's words or, with no lexicon, the
          strong learned ones.

unit_tests:
  - name: overrides_win_over_the_lexicon_and_the_lexicon_over_the_ratings
    model: word_priors
    overrides: {macros: {has_lexicon: true}, vars: {polarity_lexicon_log_odds: 2.5}}
    given:
      - input: ref('polarity_rules', 'term_weights')
        format: csv
        rows: |
          term,lexicon_weight,overall_weight,is_telling,is_strong
          easy,1,-2,true,true
          noisy,0,-2,true,true
          sofa,0,0.1,false,false
          like,1,1,true,true
          cheap,-1,-1,true,true
      - input: ref('polarity_rules', 'stg_overrides')
        format: csv
        rows: |
          action,entry,polarity,is_rule
          veto,like,positive,false
          force,cheap,positive,false
          force,meh,negative,false
          force,far from *,positive,true
    expect:
      format: csv
      rows: |
        term,source,prior_polarity,lexicon_weight,is_paper_clue
        easy,lexicon,positive,1,true
        noisy,learned,negative,0,false
        sofa,,,0,false
        like,,,0,false
        cheap,forced,positive,1.25,false
        meh,forced,negative,-1.25,false

  - name: with_no_lexicon_rules_are_confirmed_on_strong_learned_words
    model: word_priors
    overrides: {macros: {has_lexicon: false}}
    given:
      - input: ref('polarity_rules', 'term_weights')
        format: csv
        rows: |
          term,lexicon_weight,overall_weight,is_telling,is_strong
          comfy,0,2,true,true
          noisy,0,-1,true,false
      - {input: "ref('polarity_rules', 'stg_overrides')", rows: []}
    expect:
      rows:
        - {term: comfy, prior_polarity: positive, is_paper_clue: true}
        - {term: noisy, prior_polarity: negative, is_paper_clue: false}

models:
  - name: clue_words
    description: >
      One row per code that is a clue of the first paper, with its prior polarity. These are the
      lexicon's words or, with no lexicon, the strong learned ones. Overrides do not change them.

unit_tests:
  - name: with_a_lexicon_only_its_words_are_clues
    model: clue_words
    overrides: {macros: {has_lexicon: true}}
    given: &words
      - input: source('polarity_rules', 'vocabulary')
        format: csv
        rows: |
          code,term,prior_polarity
          1,good,positive
          2,comfy,
          3,noisy,
      - input: ref('polarity_rules', 'term_weights')
        format: csv
        rows: |
          term,overall_weight,is_strong
          good,0.1,false
          comfy,2,true
          noisy,-2,true
    expect: {rows: [{code: 1, prior_polarity: positive}]}

  - name: with_no_lexicon_strong_learned_words_are_clues
    model: clue_words
    overrides: {macros: {has_lexicon: false}}
    given: *words
    expect: {rows: [{code: 2, prior_polarity: positive}, {code: 3, prior_polarity: negative}]}

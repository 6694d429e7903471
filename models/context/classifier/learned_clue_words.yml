models:
  - name: learned_clue_words
    description: >
      One row per word that serves as a clue because there is no lexicon.

unit_tests:
  - name: only_strong_learned_words_are_clues
    model: learned_clue_words
    given:
      - input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term,prior_polarity,source,is_paper_clue
          gut,positive,learned,true
          und,positive,learned,false
          bad,negative,lexicon,true
    expect:
      format: csv
      rows: |
        term,prior_polarity
        gut,positive

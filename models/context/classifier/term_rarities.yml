models:
  - name: term_rarities
    description: >
      One row per term of the training sentences, with its ISF (the paper's equation 5).

unit_tests:
  - name: a_rare_term_has_a_high_isf
    model: term_rarities
    given:
      - input: source('polarity_rules', 'context_sentences')
        format: csv
        rows: |
          sentence_key,level
          1,sentence
          2,sentence
          3,clue
      - input: source('polarity_rules', 'context_tokens')
        format: csv
        rows: |
          sentence_key,term
          1,the
          1,war
          1,war
          2,the
          3,war
    expect:
      format: csv
      rows: |
        term,isf
        the,0
        war,0.6931471805599453

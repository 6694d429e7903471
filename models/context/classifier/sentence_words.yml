models:
  - name: sentence_words
    description: >
      One row per token of `context_tokens`, with its prior polarity (neutral if it is no clue) and
      a flag for each role that a listed or mined influencer gives it, alone or within a phrase. A
      trailing negator is a mined one that follows the word that it negates.

unit_tests:
  - name: listed_and_mined_phrases_mark_all_their_words
    model: sentence_words
    given:
      - input: source('polarity_rules', 'context_sentences')
        rows: [{sentence_key: 1, level: clue}]
      - input: source('polarity_rules', 'classifier_words')
        rows: [{term: slow, prior_polarity: negative}]
      - input: source('polarity_rules', 'influencers')
        rows:
          - {phrase: not, role: negator}
          - {phrase: not only, role: false_negator}
          - {phrase: a bit, role: intensifier}
      - input: source('polarity_rules', 'classifier_influencers')
        rows:
          - {phrase: değil, role: negator, side: after}
          - {phrase: çok, role: intensifier, side: before}
      - input: source('polarity_rules', 'context_tokens')
        rows:
          - {sentence_key: 1, position: 1, break_before: 2, term: not}
          - {sentence_key: 1, position: 2, break_before: 0, term: only}
          - {sentence_key: 1, position: 3, break_before: 0, term: a}
          - {sentence_key: 1, position: 4, break_before: 0, term: bit}
          - {sentence_key: 1, position: 5, break_before: 0, term: slow}
          - {sentence_key: 1, position: 6, break_before: 2, term: not}
          - {sentence_key: 1, position: 7, break_before: 1, term: only}
          - {sentence_key: 1, position: 8, break_before: 0, term: good, lexicon_value: 0.5}
          - {sentence_key: 1, position: 9, break_before: 0, term: çok}
          - {sentence_key: 1, position: 10, break_before: 0, term: değil}
    expect:
      format: csv
      rows: |
        position,sentence_number,prior_polarity,is_negator,is_intensifier,is_trailing_negator
        1,1,neutral,false,false,false
        2,1,neutral,false,false,false
        3,1,neutral,false,true,false
        4,1,neutral,false,true,false
        5,1,negative,false,false,false
        6,2,neutral,true,false,false
        7,2,neutral,false,false,false
        8,2,positive,false,false,false
        9,2,neutral,false,true,false
        10,2,neutral,false,false,true

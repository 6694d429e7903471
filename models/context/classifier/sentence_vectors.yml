models:
  - name: sentence_vectors
    description: >
      One row per sentence, feature and value: the columns of `sentence_features`, then its words,
      stems, word pairs, letters, clues and punctuation.

unit_tests:
  - name: each_bag_has_length_1
    model: sentence_vectors
    given:
      - input: source('polarity_rules', 'context_sentences')
        format: csv
        rows: |
          sentence_key,level,text
          1,sentence,a b c d!
          2,clue,why?
      - input: ref('polarity_rules', 'sentence_features')
        rows: []
      - input: ref('polarity_rules', 'sentence_words')
        format: csv
        rows: |
          sentence_key,level,position,word,stem,prior_polarity,is_entity
          1,sentence,1,a,x,neutral,false
          1,sentence,2,b,x,neutral,false
          1,sentence,3,c,x,neutral,false
          1,sentence,4,d,x,neutral,false
      - input: ref('polarity_rules', 'word_pieces')
        format: csv
        rows: |
          word,piece
          a,<a>
          b,<a>
    expect:
      format: csv
      rows: |
        feature,value,amount
        word,a,0.5
        word,b,0.5
        word,c,0.5
        word,d,0.5
        word_pair,a,0.5
        word_pair,a b,0.5
        word_pair,b c,0.5
        word_pair,c d,0.5
        stem,x,1
        piece,<a>,1
        clues,neutral false,2
        mark,!,1

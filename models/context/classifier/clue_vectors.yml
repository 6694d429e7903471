models:
  - name: clue_vectors
    description: >
      Each clue's features and values, whose amounts add up where they repeat: the columns of `clue_features`, then the clue's letters, the
      words up to 20 places away and the other clues among them.

unit_tests:
  - name: a_neighbour_counts_less_the_further_it_is
    model: clue_vectors
    given:
      - input: ref('polarity_rules', 'clue_features')
        format: csv
        rows: |
          sentence_key,position,term,word,prior_polarity,negation,lexicon_value
          1,5,good,good,positive,true,0.5
      - input: ref('polarity_rules', 'sentence_words')
        format: csv
        rows: |
          sentence_key,level,position,word,stem
          1,clue,1,not,not
          1,clue,5,good,good
          1,clue,6,beds,bed
          1,clue,26,far,far
          2,clue,4,other,other
      - input: ref('polarity_rules', 'word_pieces')
        format: csv
        rows: |
          word,piece
          good,<go
          beds,<be
    expect:
      format: csv
      rows: |
        feature,value,amount
        word,good,1
        prior_polarity,positive,1
        negation,true,1
        strength,2,1
        prior_and_negation,positive true,1
        piece,<go,1
        placed_word,1 beds,1
        word_pair,1 good beds,1
        near_word,not,0.5
        near_word,bed,1
        sentence_word,not,1
        sentence_word,bed,1

models:
  - name: classified_contexts
    description: >
      The rows of `contextual_lexicon` when there is a clue classifier.

unit_tests:
  - name: a_context_is_counted_and_quoted_as_typed
    model: classified_contexts
    given:
      - input: source('polarity_rules', 'context_sentences')
        format: csv
        rows: |
          sentence_key,text
          1,Not GOOD. Sorry
          2,not good
          3,iyi bir şey değil
      - input: ref('polarity_rules', 'sentence_words')
        format: csv
        rows: |
          sentence_key,level,sentence_number,position,span_start,span_end
          1,clue,1,1,0,3
          1,clue,1,2,4,8
          1,clue,2,3,10,15
          2,clue,1,1,0,3
          2,clue,1,2,4,8
          3,clue,1,1,0,3
          3,clue,1,2,4,7
          3,clue,1,3,8,11
          3,clue,1,4,12,17
      - input: ref('polarity_rules', 'clue_features')
        format: csv
        rows: |
          sentence_key,position,term,prior_polarity,nearest_shifter,next_negator
          1,2,good,positive,not,
          2,2,good,positive,not,
          3,1,iyi,positive,,değil
      - input: ref('polarity_rules', 'clue_predictions')
        format: csv
        rows: |
          sentence_key,position,method,contextual_polarity
          1,2,default,negative
          1,2,prior,positive
          2,2,default,negative
          3,1,default,negative
    expect:
      format: csv
      rows: |
        word,contextual_polarity,pattern,phrase,frequency
        good,negative,not *,Not GOOD,2
        iyi,negative,* değil,iyi bir şey değil,1

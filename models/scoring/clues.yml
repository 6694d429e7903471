models:
  - name: clues
    description: One row per token that adds to a score. `clue_scores` has the same in words.

unit_tests:
  - name: a_word_adds_its_plain_or_negated_weight_beside_its_phrase
    model: clues
    given:
      - input: ref('polarity_rules', 'occurrences')
        format: csv
        rows: |
          review_key,position,term_code,scale,is_negated,multiplier,phrase_code
          1,1,1,0.25,false,1,
          1,2,1,0.25,false,1.5,7
          1,3,1,0.25,true,1,
          1,4,2,0.25,false,1,8
      - input: ref('polarity_rules', 'coded_words')
        format: csv
        rows: |
          term_code,weight,negated_weight,opinion_weight,negated_opinion_weight
          1,2,-3,2.4,0.8
          2,0,-1,2.4,0.8
      - input: ref('polarity_rules', 'coded_phrases')
        format: csv
        rows: |
          phrase_code,weight
          7,1
    expect:
      format: csv
      rows: |
        position,word_contribution,phrase_contribution,is_opinion
        1,0.5,0,false
        2,0.75,0.25,true
        3,-0.75,0,true

models:
  - name: clue_predictions
    description: >
      One row per clue and method, with the verdict of each step and of both in a chain.

unit_tests:
  - name: step_2_speaks_only_for_a_polar_clue
    model: clue_predictions
    given:
      - input: ref('polarity_rules', 'clue_features')
        format: csv
        rows: |
          sentence_key,position,prior_polarity,listed_polarity
          1,1,positive,negative
          1,2,negative,neutral
      - input: ref('polarity_rules', 'clue_vectors')
        format: csv
        rows: |
          sentence_key,position,feature,value,amount
          1,1,negation,true,1
          1,2,negation,false,1
      - input: source('polarity_rules', 'classifier_weights')
        format: csv
        rows: |
          step,method,feature,value,weight
          polar,paper,negation,true,2
          polar,paper,negation,false,-2
          polarity,paper,negation,true,-1
          polarity,paper,negation,false,1
          subjectivity,paper,negation,false,9
    expect:
      format: csv
      rows: |
        position,method,is_polar,polarity,contextual_polarity
        1,paper,true,negative,negative
        2,paper,false,positive,neutral
        1,prior,true,positive,positive
        2,prior,true,negative,negative
        1,lists,true,negative,negative
        2,lists,false,negative,neutral

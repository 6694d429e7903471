models:
  - name: model_settings
    description: One row.

unit_tests:
  - name: an_older_model_gets_the_values_that_it_was_learned_with
    model: model_settings
    given:
      - input: ref('polarity_rules', 'weight_entries')
        format: csv
        rows: |
          kind,entry,weight
          setting,calibration,2
          setting,opinion_weight,1
          word,calibration,9
    expect:
      rows: [{slope: 2, opinion_weight: 1, topic_opinion_weight: 2.5, clause_dilution: 0}]

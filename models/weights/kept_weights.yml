models:
  - name: kept_weights
    description: One row per word or phrase, plain or negated, that goes into the model.

unit_tests:
  - name: a_small_weight_is_kept_only_for_a_common_word
    model: kept_weights
    given:
      - input: ref('polarity_rules', 'features')
        format: csv
        rows: |
          feature_key,is_rehearsal,kind,entry,word_class,support
          1,false,word,awful,lexicon,9
          2,false,word,billing,topic,9
          3,false,word,invoice,topic,9
          4,false,word,blue,modifier,9
          5,false,word,new,modifier,200
      - input: ref('polarity_rules', 'fitted_weights')
        format: csv
        rows: |
          feature_key,weight
          1,-4.126
          2,0.9
          3,-3
          4,0.1
          5,0.1
      - {input: "ref('polarity_rules', 'examples')", rows: []}
    expect:
      format: csv
      rows: |
        entry,fitted_weight
        awful,-4.13
        billing,0.9
        invoice,-3
        new,0.1

  - name: guesses_make_a_topic_neither_praise_nor_a_strong_complaint
    model: kept_weights
    given:
      - input: ref('polarity_rules', 'features')
        format: csv
        rows: |
          feature_key,is_rehearsal,kind,entry,word_class,support
          1,false,word,awful,lexicon,9
          2,false,word,billing,topic,9
          3,false,word,invoice,topic,9
          4,false,word,blue,modifier,9
          5,false,word,new,modifier,200
      - input: ref('polarity_rules', 'fitted_weights')
        format: csv
        rows: |
          feature_key,weight
          1,-4.126
          2,0.9
          3,-3
          4,0.1
          5,0.1
      - input: ref('polarity_rules', 'examples')
        format: csv
        rows: |
          is_guessed
          true
    expect:
      format: csv
      rows: |
        entry,fitted_weight
        awful,-4.13
        invoice,-1.25
        new,0.1

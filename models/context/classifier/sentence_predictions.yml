models:
  - name: sentence_predictions
    description: >
      One row per sentence and method, with its verdict.

unit_tests:
  - name: a_sentence_without_words_is_objective
    model: sentence_predictions
    given:
      - input: source('polarity_rules', 'context_sentences')
        format: csv
        rows: |
          sentence_key,level
          1,sentence
          2,sentence
          3,sentence
      - input: ref('polarity_rules', 'sentence_vectors')
        format: sql
        rows: |
          select 1 as sentence_key, 'nouns' as feature, '' as value, 1.0 as amount
          union all select 2, 'nouns', '', 3.0
      - input: source('polarity_rules', 'classifier_weights')
        format: sql
        rows: |
          select 'subjectivity' as step, 'paper' as method, 'intercept' as feature, '' as value, 2.0 as weight
          union all select 'subjectivity', 'paper', 'nouns', '', -1.0
    expect:
      format: csv
      rows: |
        sentence_key,method,label
        1,paper,subjective
        2,paper,objective
        3,paper,objective
        1,always_subjective,subjective
        2,always_subjective,subjective
        3,always_subjective,subjective

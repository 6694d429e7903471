models:
  - name: clue_scores
    description: >
      One row per word, emoji or phrase that adds to a review's score. They add up to it. A text
      with no known word has one row at position 0, if such texts lean one way.
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - name: position
        data_type: int
        description: >
          The token's number in the review, from 1. A phrase has that of its second word, and emoji
          are numbered after the last token.
      - {name: word, data_type: string, description: "The word, emoji or phrase, as it is counted."}
      - name: rule_id
        data_type: string
        description: >
          The row of shifter_rules that fired. Null if none did, as when only a word list has the
          pattern.
      - {name: contextual_polarity, data_type: string, description: The sign of contribution.}
      - {name: contribution, data_type: double, description: What it adds to the review's score.}
      - {name: prior_polarity, data_type: string, description: "{{ doc('polarity_prior') }}"}
      - name: pattern
        data_type: string
        description: >
          The rule that fired, with the gap at which it stood.
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
      - {name: code, data_type: int, description: A word's code in polarity_rules.vocabulary.}
      - name: phrase
        data_type: string
        description: >
          The row of phrase_polarities, or null for a word.
      - {name: is_negated, data_type: boolean, description: Whether it is in the scope of a negator.}
      - {name: is_opinion, data_type: boolean, description: Whether it can take a text out of neutral.}

unit_tests:
  - name: words_phrases_and_the_lean_of_an_unknown_text_are_named
    model: clue_scores
    given:
      - input: ref('polarity_rules', 'contributions')
        format: sql
        rows: |
          select * from (values
              (1, 2, false, 1, 7, true, true, -3000),
              (1, 2, true, 1, null, false, true, -2000)
          ) as given (review_key, position, is_phrase, feature_key, rule_key, is_negated, is_opinion, points)
      - input: ref('polarity_rules', 'coded_features')
        rows: [{feature_key: 1, word: good, prior_polarity: positive, phrase: not good, phrase_weight: -1}]
      - input: ref('polarity_rules', 'coded_rules')
        rows: [{rule_key: 7, pattern: "not *", positive_rule_id: p, negative_rule_id: "n"}]
      - input: ref('polarity_rules', 'review_scores')
        rows: [{review_key: 1, label: negative, score: -0.5}, {review_key: 2, label: unknown, score: 0.25}]
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, review_id: a}, {review_key: 2, review_id: b}]
    expect:
      format: csv
      rows: |
        review_id,position,word,prior_polarity,contextual_polarity,contribution,pattern,rule_id
        a,2,good,positive,negative,-0.3,not *,p
        a,2,not good,negative,negative,-0.2,,
        b,0,(no known word),positive,positive,0.25,,

models:
  - name: rule_examples
    description: >
      Up to five rows per rule, each a different review and word on which the rule fired and the
      stars bear it out. They are chosen to be clear, so judge a rule by its counts in shifter_rules.
    columns:
      - {name: rule_id, data_type: string, description: The row of shifter_rules.}
      - {name: rank, data_type: int, description: Its place among the rule's examples. 1 is the clearest.}
      - {name: pattern, data_type: string, description: "The rule, with the gap at which it stood here."}
      - {name: word, data_type: string, description: "{{ doc('polarity_word') }}"}
      - {name: contribution, data_type: double, description: What the word added to the score.}
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: position, data_type: int, description: "The word's number in the review, from 1."}
      - {name: stars, data_type: int, description: The rating on 1 to 5.}
      - {name: text, data_type: string, description: "{{ doc('polarity_text') }}"}

unit_tests:
  - name: rule_examples_are_flips_of_different_words
    model: rule_examples
    given:
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, review_id: fragment, stars: 1}
          - {review_key: 2, review_id: sentence, stars: 2}
          - {review_key: 3, review_id: rarer, stars: 1, text: Not nice}
          - {review_key: 4, review_id: happy, stars: 5}
      - input: source('polarity_rules', 'trimmed_texts')
        rows: [{review_key: 2, text: "Not good. Call 020 7946 0958"}]
      - input: ref('polarity_rules', 'review_scores')
        rows:
          - {review_key: 1, score: -2}
          - {review_key: 2, score: -2}
          - {review_key: 3, score: -2}
          - {review_key: 4, score: 2}
      - input: source('polarity_rules', 'review_tokens')
        rows:
          - {review_key: 1, text_key: 1, terms: "[1, 2]"}
          - {review_key: 2, text_key: 2, terms: "[3, 1, 2, 4, 5]"}
          - {review_key: 3, text_key: 3, terms: "[1, 6]"}
          - {review_key: 4, text_key: 4, terms: "[1, 7]"}
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,position,feature_key,rule_key,word_contribution
          1,2,1,1,-1
          2,3,1,1,-1
          3,2,2,1,-1
          4,2,3,1,-1
      - input: ref('polarity_rules', 'coded_features')
        format: csv
        rows: |
          feature_key,word,prior_polarity
          1,good,positive
          2,nice,positive
          3,perfect,positive
      - input: ref('polarity_rules', 'coded_rules')
        rows: [{rule_key: 1, pattern: not *, positive_rule_id: r}]
      - input: ref('polarity_rules', 'shifter_rules')
        rows:
          - {rule_id: r, pattern: not *}
      - input: ref('polarity_rules', 'word_polarities')
        rows:
          - {word: good, source: lexicon, weight: 2, lexicon_weight: 1, is_opinion: true}
          - {word: nice, source: lexicon, weight: 2, lexicon_weight: 1, is_opinion: true}
          - {word: perfect, source: lexicon, weight: 2, lexicon_weight: 1, is_opinion: true}
    expect:
      rows:
        - {rank: 1, word: good, review_id: sentence, position: 3, text: Not good. Call xxx xxxx xxxx}
        - {rank: 2, word: nice, review_id: rarer, position: 2, text: Not nice}

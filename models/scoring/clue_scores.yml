models:
  - name: clue_scores
    description: >
      One row per sentiment word or emoji in a review, with what it adds to the score. A word that
      is part of a rule which fired, such as the "no" of "no problems", adds 0.
    data_tests:
      - holds: {arguments: {condition: "abs(contribution) < 100"}}
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - name: position
        data_type: int
        description: The token's number in the review, from 1. Emoji are numbered after the last.
      - {name: word, data_type: string, description: "{{ doc('polarity_word') }}"}
      - name: rule_id
        data_type: string
        description: The row of shifter_rules that fired. Null if none did, or only a listed negator.
      - {name: contextual_polarity, data_type: string, description: The sign of contribution.}
      - {name: contribution, data_type: double, description: What it adds to the review's score.}
      - {name: prior_polarity, data_type: string, description: "{{ doc('polarity_prior') }}"}
      - name: pattern
        data_type: string
        description: The rule or listed negator that fired, with the gap at which it stood.
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
      - name: code
        data_type: int
        description: The token's code in polarity_rules.vocabulary, which has its own spelling.

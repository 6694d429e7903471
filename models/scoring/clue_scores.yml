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
